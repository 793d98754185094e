#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>
#include <string>

namespace tictactoe {

// A program that was built beside the tests.
inline QString builtProgram(const QString& name) {
#ifdef Q_OS_WIN
    return QCoreApplication::applicationDirPath() + '/' + name + ".exe";
#else
    return QCoreApplication::applicationDirPath() + '/' + name;
#endif
}

// A folder with a copy of tests/fake_engine and its script.
class FakeEngine {
public:
    explicit FakeEngine(const QByteArray& script) {
        QFile file(beside("script.txt"));
        if (!file.open(QIODevice::WriteOnly) || file.write(script) != script.size() ||
            !QFile::copy(builtProgram("fake_engine"), path())) {
            throw std::runtime_error("cannot set the fake engine up");
        }
    }

    // A shell would stumble over this name.
    [[nodiscard]] QString path() const { return beside("a fake; $(engine) & co.exe"); }
    [[nodiscard]] QString beside(const QString& name) const { return folder_.filePath(name); }

    [[nodiscard]] std::string heard() const {
        QFile file(beside("heard.txt"));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

private:
    QTemporaryDir folder_;
};

} // namespace tictactoe
