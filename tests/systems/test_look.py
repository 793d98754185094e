"""The program $TICTACTOE follows the real settings portals of GNOME and KDE."""

import os
import re

from observing import BLACK, DARK, LIGHT, WHITE, Observer, run


class OnDesktop(Observer):
    def log_in(self, desktop):
        self.session = {**os.environ, "XDG_CURRENT_DESKTOP": desktop, "KDE_SESSION_VERSION": "6",
                        "GSETTINGS_BACKEND": "dconf"}
        run("dbus-update-activation-environment", "--all", env=self.session)
        portal = "org.freedesktop.portal.Desktop"
        run("gdbus", "wait", "--session", "--timeout", 60, "--activate", portal, portal)

    def start(self):
        return self.open_game(os.environ["TICTACTOE"], "--data-dir", self.folder, env=self.session)

    def restart(self, game):
        game.kill()
        self.wait_for(self.windows, [])
        return self.start()

    def least_height(self):
        """It grows with the text."""
        hints = run("xprop", "-id", self.windows()[0], "WM_NORMAL_HINTS")
        return int(re.search(r"minimum size: \d+ by (\d+)", hints)[1])


class Gnome(OnDesktop):
    def set(self, schema, key, value):
        run("gsettings", "set", f"org.gnome.desktop.{schema}", key, value, env=self.session)

    def test_colours_and_font_follow_while_running_and_at_the_start(self):
        self.log_in("GNOME")
        game = self.start()
        self.wait_for(self.paper, LIGHT)
        usual = self.least_height()
        self.set("a11y.interface", "high-contrast", "true")
        self.wait_for(self.paper, WHITE)
        self.set("interface", "color-scheme", "prefer-dark")
        self.wait_for(self.paper, BLACK)
        self.set("a11y.interface", "high-contrast", "false")
        self.wait_for(self.paper, DARK)
        self.set("interface", "font-name", "DejaVu Sans 20")
        self.wait_for(lambda: self.least_height() > 1.3 * usual)

        self.restart(game)
        self.wait_for(self.paper, DARK)
        self.assertGreater(self.least_height(), 1.3 * usual)
        self.set("interface", "color-scheme", "default")
        self.wait_for(self.paper, LIGHT)


class Kde(OnDesktop):
    def set(self, group, key, value):
        run("kwriteconfig6", "--file", "kdeglobals", "--group", group, "--key", key, value)

    def set_colours(self, name, window, text):
        self.set("General", "ColorScheme", name)
        self.set("Colors:Window", "BackgroundNormal", window)
        self.set("Colors:Window", "ForegroundNormal", text)
        # System Settings tells of a change so.
        run("dbus-send", "--type=signal", "/KGlobalSettings",
            "org.kde.KGlobalSettings.notifyChange", "int32:0", "int32:0")

    def test_colours_and_font_follow_while_running_and_at_the_start(self):
        self.set_colours("BreezeLight", "239,240,241", "35,38,41")
        self.log_in("KDE")
        game = self.start()
        self.wait_for(self.paper, LIGHT)
        usual = self.least_height()
        self.set_colours("Contrast", "0,0,0", "255,255,255")
        self.wait_for(self.paper, BLACK)
        self.set_colours("BreezeDark", "42,46,50", "252,252,252")
        self.wait_for(self.paper, DARK)
        self.set("General", "font", "DejaVu Sans,20,-1,5,400,0,0,0,0,0,0,0,0,0,0,1")
        run("dbus-send", "--type=signal", "/KDEPlatformTheme",
            "org.kde.KDEPlatformTheme.refreshFonts")
        self.wait_for(lambda: self.least_height() > 1.3 * usual)

        self.restart(game)
        self.wait_for(self.paper, DARK)
        self.assertGreater(self.least_height(), 1.3 * usual)
        self.set_colours("BreezeLight", "239,240,241", "35,38,41")
        self.wait_for(self.paper, LIGHT)
