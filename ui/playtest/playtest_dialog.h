// Asks what a run should end in, and saves it as a playtest.
#pragma once

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace emberforge {

class LiveGame;

/// Deletes itself when it closes.
class PlaytestDialog : public QDialog {
    Q_OBJECT

public:
    PlaytestDialog(LiveGame& game, QWidget* parent);

    /// Saves only a playtest that passes now; otherwise it says why and stays open.
    void accept() override;

private:
    LiveGame& game_;
    QLineEdit* name_;
    QCheckBox* outcome_;
    QLineEdit* condition_;
    QLabel* problem_;
};

} // namespace emberforge
