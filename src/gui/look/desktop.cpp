#include "gui/look/desktop.h"

#include <QGuiApplication>
#include <QPalette>
#include <QPointer>

#ifdef TICTACTOE_PORTAL
#include <QDBusConnection>
#include <QDBusMetaType>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusReply>
#elif defined(Q_OS_WIN)
#include <QStyleHints>
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <objc/message.h>
#include <objc/runtime.h>
#endif

namespace tictactoe {
namespace {

#ifdef TICTACTOE_PORTAL

constexpr auto portalName = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
// A later answer is still used, after the first paint.
constexpr int portalPatienceMs = 100;

QString currentDesktop() {
    return qEnvironmentVariable("XDG_CURRENT_DESKTOP");
}

QDBusMessage questionForPortal() {
    return QDBusMessage::createMethodCall(portalName, portalPath, portalInterface, "ReadAll")
           << QStringList{"org.freedesktop.appearance",       "org.gnome.desktop.interface",
                          "org.gnome.desktop.a11y.interface", "org.kde.kdeglobals.General",
                          "org.kde.kdeglobals.Colors:Window", "org.kde.kdeglobals.KDE"};
}

#elif defined(Q_OS_WIN)

QColor windowsColour(int part) {
    const DWORD colour = GetSysColor(part);
    return {GetRValue(colour), GetGValue(colour), GetBValue(colour)};
}

bool windowsHasHighContrast() {
    HIGHCONTRASTW setting = {};
    setting.cbSize = sizeof setting;
    return SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof setting, &setting, 0) != 0 &&
           (setting.dwFlags & HCF_HIGHCONTRASTON) != 0;
}

bool windowsIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    return false;
#endif
}

#elif defined(Q_OS_MACOS)

// Qt 6.8 tells none of NSWorkspace's switches for accessibility.
bool macHasSwitchedOn(const char* property) {
    const auto askClass = reinterpret_cast<id (*)(Class, SEL)>(objc_msgSend);
    const auto askObject = reinterpret_cast<BOOL (*)(id, SEL)>(objc_msgSend);
    id workspace = askClass(objc_getClass("NSWorkspace"), sel_registerName("sharedWorkspace"));
    return askObject(workspace, sel_registerName(property)) != NO;
}

#endif

} // namespace

std::future<void> Desktop::connectAhead() {
#ifdef TICTACTOE_PORTAL
    return std::async(std::launch::async, [] { QDBusConnection::sessionBus(); });
#else
    return {};
#endif
}

Desktop& Desktop::instance() {
    static QPointer<Desktop> desktop;
    if (desktop.isNull()) {
        desktop = new Desktop;
    }
    return *desktop;
}

Desktop::Desktop() : QObject(qApp) {
#ifdef TICTACTOE_PORTAL
    if (currentDesktop().isEmpty()) {
        return;
    }
    qDBusRegisterMetaType<PortalSettings>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    // Naming the sender would have Qt wait for the bus to say who owns the name.
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this, SLOT(askPortal()));
    const QDBusReply<PortalSettings> reply =
        bus.call(questionForPortal(), QDBus::Block, portalPatienceMs);
    if (reply.isValid()) {
        portal_ = reply.value();
    } else {
        askPortal();
    }
#endif
}

void Desktop::askPortal() {
#ifdef TICTACTOE_PORTAL
    auto* call = new QDBusPendingCallWatcher(
        QDBusConnection::sessionBus().asyncCall(questionForPortal()), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        call->deleteLater();
        const QDBusPendingReply<PortalSettings> reply = *call;
        if (reply.isValid()) {
            portal_ = reply.value();
            emit changed();
        }
    });
#endif
}

DesktopLook Desktop::look(const QPalette& system) const {
    const DesktopLook look{system.color(QPalette::Window), system.color(QPalette::WindowText)};
#ifdef TICTACTOE_PORTAL
    return lookFromPortal(look, portal_,
                          {currentDesktop(), QGuiApplication::platformName() == "xcb"});
#elif defined(Q_OS_WIN)
    // Qt 6.8's palette can lag when a contrast theme comes on or goes off.
    if (windowsHasHighContrast()) {
        return {windowsColour(COLOR_WINDOW), windowsColour(COLOR_WINDOWTEXT), true};
    }
    return windowsIsDark() ? DesktopLook{Qt::darkGray, Qt::lightGray} : look;
#elif defined(Q_OS_MACOS)
    return macHasSwitchedOn("accessibilityDisplayShouldIncreaseContrast")
               ? inHighContrast(look, look.window.lightness() < look.text.lightness())
               : look;
#else
    return look;
#endif
}

bool Desktop::reducesMotion() const {
#if defined(Q_OS_WIN)
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
#elif defined(Q_OS_MACOS)
    return macHasSwitchedOn("accessibilityDisplayShouldReduceMotion");
#else
    return portalReducesMotion(portal_);
#endif
}

void Desktop::watch(QObject& window) {
    window.installEventFilter(this);
}

bool Desktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ThemeChange) {
        QMetaObject::invokeMethod(this, &Desktop::changed, Qt::QueuedConnection);
    }
    return false;
}

} // namespace tictactoe
