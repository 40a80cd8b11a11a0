// What the editor shows with no project open: the samples as pictures, New, Open, and recent projects.
#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace emberforge {

class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(QAction* newProject, QAction* open, QWidget* parent = nullptr);

    void showRecent(const QStringList& folders);

signals:
    void sampleChosen(const QString& name);
    void recentChosen(const QString& folder);

private:
    QBoxLayout* recent_;
};

} // namespace emberforge
