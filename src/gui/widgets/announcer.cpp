#include "gui/widgets/announcer.h"

#include <QAccessibleWidget>
#include <QGuiApplication>
#include <QTimer>
#include <QWidget>

namespace tictactoe {
namespace {

constexpr auto notificationName = "announcement";

QAccessibleInterface* makeNotification(const QString& /*className*/, QObject* object) {
    if (object == nullptr || !object->isWidgetType() || object->objectName() != notificationName) {
        return nullptr;
    }
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
}

// Orca 43 ignores announcements and changed names, but reads a notification that appears. Each
// message needs its own, or the first of two quick ones is lost.
void showNotification(QWidget& window, const QString& message) {
    QAccessible::installFactory(makeNotification);
    auto* notification = new QWidget(&window);
    notification->setObjectName(notificationName);
    notification->hide();
    notification->setAccessibleName(message);
    QAccessibleEvent shown(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
    // Orca fetches the text afterwards.
    QTimer::singleShot(std::chrono::seconds(10), notification, &QObject::deleteLater);
}

} // namespace

void announce(QWidget& window, const QString& message) {
    if (message.isEmpty()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    const QString platform = QGuiApplication::platformName();
    if (platform != "xcb" && !platform.startsWith("wayland")) {
        QAccessibleAnnouncementEvent event(&window, message);
        QAccessible::updateAccessibility(&event);
        return;
    }
#endif
    showNotification(window, message);
}

} // namespace tictactoe
