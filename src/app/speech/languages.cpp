#include "app/speech/languages.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

// A static library's resources are linked only when something names them, outside any namespace.
static void linkTranslations() {
    Q_INIT_RESOURCE(translations);
}

namespace tictactoe {

Language bestLanguage(const QStringList& preferred) {
    for (const QString& tag : preferred) {
        for (const Language language : {Language::English, Language::Czech, Language::Russian}) {
            if (tag.section('-', 0, 0) == languageCodes.at(static_cast<std::size_t>(language))) {
                return language;
            }
        }
    }
    return Language::English;
}

void installLanguage(Language language) {
    linkTranslations();
    if (language == Language::System) {
        language = bestLanguage(QLocale::system().uiLanguages());
    }
    const QString code = languageCodes.at(static_cast<std::size_t>(language));
    QLocale::setDefault(QLocale(code));

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const char* catalogue : {"qtbase_", "tictactoe_"}) {
        auto* translator = new QTranslator(application);
        if (translator->load(QStringLiteral(":/translations/") + catalogue + code + ".qm")) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace tictactoe
