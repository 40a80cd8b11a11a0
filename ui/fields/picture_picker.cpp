#include "ui/fields/picture_picker.h"

#include "core/edit/pictures.h"
#include "core/edit/values.h"
#include "core/model/description.h"
#include "core/model/validation.h"
#include "ui/fields/search_picker.h"
#include "ui/fields/sheet_dialog.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QFileDialog>

namespace emberforge {

namespace {

constexpr qint64 largestFile = 16 << 20;

/// The table's own sprites come first; a table that has none starts with the effects.
QStringList spritesFor(const FieldAt& at) {
    const QString own = toQString(infoOf(at.owner.view.table().value_or(TableKind::Abilities)).key);
    QStringList folders{own, "effects", "objects", "weapons", "actors", "terrain"};
    folders.removeDuplicates();
    QStringList sprites;
    for (const QString& folder : folders) {
        sprites << builtInSprites(folder);
    }
    return sprites;
}

void chooseFromFile(const FieldBinding& binding, const std::string& name, const std::string& bytes, bool isNew,
                    QWidget* parent) {
    const std::optional<SpriteSheet> sheet = SpriteSheet::from(bytes);
    if (!sheet) {
        emit binding.document().announced(
            QObject::tr("%1 is no PNG or SVG picture that can be shown; choose another file.").arg(toQString(name)),
            true);
        return;
    }
    promptPartOf(*sheet, parent, [=](const std::optional<QRect>& part) {
        AddedPicture added = isNew ? addPicture(binding.project(), name, bytes) : AddedPicture{binding.project(), name};
        if (part) {
            added.picture += fmt::format("#{},{},{},{}", part->x(), part->y(), part->width(), part->height());
        }
        binding.choose(added.project, added.picture);
    });
}

void promptImport(const FieldBinding& binding, QWidget* window) {
    auto* dialog =
        new QFileDialog(window, QObject::tr("Import a Picture"), {}, QObject::tr("Pictures (%1)").arg("*.png *.svg"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, &binding.document(),
                     [=] { importPicture(binding, dialog->selectedFiles().value(0), window); });
    dialog->open();
}

} // namespace

SearchPicker* picturePicker(const FieldBinding& binding, const FieldAt& at, QWidget* parent) {
    QWidget* window = parent->window();
    const std::string_view present = at.owner.view.text(*at.field);
    std::vector<PickerItem> items{{.label = QObject::tr("None"),
                                   .choose = [binding] { binding.reset(); },
                                   .icon = [] { return icon("close", colours().dimText); }}};
    const auto add = [&](const std::string& picture, std::function<void()> choose) {
        items.push_back({.label = pictureLabel(picture),
                         .choose = std::move(choose),
                         .icon = [look = Look::ofPicture(binding.project(), picture)] { return look.icon(); },
                         .isChosen = present.substr(0, present.find('#')) == picture});
    };
    for (const auto& asset : binding.project().assets()) {
        if (asset.first.starts_with(Picture::folder)) {
            add(asset.first, [=] { chooseFromFile(binding, asset.first, *asset.second, false, window); });
        }
    }
    for (const QString& sprite : spritesFor(at)) {
        add(sprite.toStdString(), [=] { binding.choose(binding.project(), sprite.toStdString()); });
    }
    auto* picker = new SearchPicker(std::move(items), parent, SearchPicker::Layout::Pictures);
    picker->addButton("importPicture", icon("import"), QObject::tr("Import a PNG, SVG or sprite sheet…"),
                      [=] { promptImport(binding, window); });
    return picker;
}

void importPicture(const FieldBinding& binding, const QString& file, QWidget* parent) {
    const QFileInfo info(file);
    QFile source(file);
    if (!info.isFile() || info.size() > largestFile || !source.open(QIODevice::ReadOnly)) {
        emit binding.document().announced(QObject::tr("%1 cannot be read, or is larger than %2 MiB.")
                                              .arg(info.fileName(), QString::number(largestFile >> 20)),
                                          true);
        return;
    }
    const QByteArray bytes = source.readAll();
    // The name in the project says what the file holds, whatever it was called.
    const QString name = info.completeBaseName() + (bytes.startsWith("\x89PNG") ? ".png" : ".svg");
    chooseFromFile(binding, name.toStdString(), bytes.toStdString(), true, parent);
}

QString pictureLabel(std::string_view picture) {
    const Picture parsed = Picture::fromText(picture).value_or(Picture{picture, false, {}});
    return toQString(parsed.isAsset ? std::string(parsed.source.substr(Picture::folder.size())) : choiceLabel(picture));
}

} // namespace emberforge
