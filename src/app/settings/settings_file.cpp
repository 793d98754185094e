#include "app/settings/settings_file.h"

#include "app/settings/settings_keys.h"
#include "app/storage/files.h"
#include "app/storage/trouble_text.h"

#include <QFileInfo>

namespace tictactoe {
namespace {

// A new key needs no new version, since unknown keys are kept.
constexpr int settingsVersion = 3;
constexpr auto versionKey = "format/version";
constexpr auto countedKey = "counted/last";

} // namespace

const Settings& SettingsFile::read() {
    using Kind = StorageTrouble::Kind;
    const FileContent file = readWholeFile(path_);
    if (file.failure) {
        bytes_.reset();
        trouble_ = {Kind::CannotRead, path_, *file.failure};
    } else if (!file.exists || file.bytes != bytes_) {
        bytes_ = file.exists ? std::optional(file.bytes) : std::nullopt;
        reading_ = file.exists ? decode(path_, file.bytes) : Reading();
        trouble_.reset();
        if (reading_.version > settingsVersion) {
            reading_ = {};
            trouble_ = {Kind::NewerVersion, path_};
        } else if (!reading_.isSound || reading_.version == 1) {
            fillInFromCopy();
        }
    }
    return reading_.settings;
}

SettingsFile::Reading SettingsFile::decode(const QString& path, const QByteArray& bytes,
                                           const StoredData& base) const {
    const std::optional<IniReading> old = readOld_(bytes);
    IniReading ini = old ? *old : readIni(path, bytes);
    Reading reading{{base}, textAt(ini.values, versionKey).toInt()};
    bool isCounted = old.has_value();
    const qint64 counted = old ? 0 : textAt(ini.values, countedKey).toLongLong(&isCounted);
    reading.isSound = takeValues(ini.values, reading.settings.data) && ini.isWhole &&
                      reading.version > 0 && isCounted && counted >= 0 && counted < (1LL << 60);
    reading.settings.counted = reading.isSound || old ? std::optional(counted) : std::nullopt;
    reading.settings.others = std::move(ini.values);
    return reading;
}

void SettingsFile::fillInFromCopy() {
    const FileContent file = readWholeFile(copyPath());
    Reading copy = file.exists ? decode(copyPath(), file.bytes) : Reading();
    const bool hasCopy = copy.isSound && copy.version <= settingsVersion;
    const bool isCut = hasCopy && bytes_ && file.bytes.startsWith(*bytes_) &&
                       file.bytes.trimmed().size() > bytes_->size();
    if (reading_.isSound && !isCut) {
        return;
    }
    if (bytes_) {
        trouble_ = {hasCopy ? StorageTrouble::Kind::Restored : StorageTrouble::Kind::Damaged,
                    path_};
    }
    if (isCut) {
        reading_.settings = std::move(copy.settings);
    } else if (hasCopy) {
        // Deleting the file starts the preferences afresh. The scores belong with their number,
        // so they come from the copy as a whole.
        Settings& settings = reading_.settings;
        settings = bytes_ ? decode(path_, *bytes_, copy.settings.data).settings : Settings();
        settings.data.scores = std::move(copy.settings.data.scores);
        settings.counted = copy.settings.counted;
        settings.others.merge(copy.settings.others);
    }
}

bool SettingsFile::needsWriting() const {
    if (trouble_) {
        return trouble_->isDamage();
    }
    return bytes_ &&
           (reading_.version < settingsVersion || readWholeFile(copyPath()).bytes != *bytes_);
}

DiskFailure SettingsFile::keepOldBytes() {
    if (!bytes_ || bytes_->isEmpty()) {
        return std::nullopt;
    }
    if (trouble_) {
        const AsideCopy copy = copyAside(path_, *bytes_, disk_);
        trouble_->detail = copy.failure ? QString() : copy.path;
        return copy.failure;
    }
    const QString backup = path_ + ".v" + QString::number(reading_.version);
    return reading_.version < settingsVersion && !QFileInfo::exists(backup)
               ? writeAtomically(backup, *bytes_, disk_)
               : std::nullopt;
}

SaveFailure SettingsFile::write(const Settings& settings) {
    if (trouble_ && !trouble_->isDamage()) {
        return trouble_;
    }
    QByteArray bytes = bytes_.value_or(QByteArray());
    // A sound file keeps its comments for as long as nothing changes.
    if (trouble_ || reading_.version != settingsVersion ||
        settings.counted != reading_.settings.counted ||
        valuesOf(settings.data) != valuesOf(reading_.settings.data)) {
        Values values = valuesOf(settings.data);
        values[versionKey] = QString::number(settingsVersion);
        values[countedKey] = QString::number(settings.counted.value_or(0));
        values.insert(settings.others.begin(), settings.others.end());
        // Earlier releases had these here, and the library has them now.
        std::erase_if(values, [](const auto& entry) {
            return entry.first.startsWith("game.") || entry.first.startsWith("series/");
        });
        DiskFailure failure = keepOldBytes();
        if (!failure) {
            bytes = checkedIni(folder_, values).value_or(QByteArray());
            failure =
                bytes.isEmpty() ? TroubleText::notWritten() : writeAtomically(path_, bytes, disk_);
        }
        if (failure) {
            return StorageTrouble{StorageTrouble::Kind::CannotSave, path_, *failure};
        }
    }
    // The copy needs no care: the file is safe by now, and a cut copy is never used but made again.
    if (QFile copy(copyPath()); copy.open(QIODevice::WriteOnly)) {
        copy.write(bytes);
    }
    return std::nullopt;
}

} // namespace tictactoe
