#include "gui/input/key_layout.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

struct SystemKeys {
    KeySystem system;
    // The top row's 1 to 9 and 0.
    std::array<std::uint32_t, 10> digits;
    std::uint32_t n;
    std::uint32_t numpad1;
    std::uint32_t left;
};

constexpr std::array everySystem = {
    SystemKeys{KeySystem::X11, {10, 11, 12, 13, 14, 15, 16, 17, 18, 19}, 57, 87, 113},
    SystemKeys{KeySystem::Windows, {2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 49, 79, 0xe04b},
    SystemKeys{KeySystem::Mac, {18, 19, 20, 21, 23, 22, 26, 28, 25, 29}, 45, 83, 123}};

int meaning(KeySystem system, int key, Qt::KeyboardModifiers modifiers, std::uint32_t position) {
    return meaningOf(system, {key, modifiers, position}).toCombined();
}

TEST(KeyLayout, TheTopRowGivesDigitsOnCzechAndFrench) {
    for (const SystemKeys& keys : everySystem) {
        for (const std::u16string_view row : {u"+ĚŠČŘŽÝÁÍ", u"&É\"'(-È_Ç", u"123456789"}) {
            for (int index = 0; index < 9; ++index) {
                EXPECT_EQ(meaning(keys.system, row[index], {}, keys.digits.at(index)),
                          Qt::Key_1 + index);
            }
        }
    }
}

TEST(KeyLayout, ALatinLetterIsItselfAndACyrillicOneIsItsPosition) {
    for (const SystemKeys& keys : everySystem) {
        EXPECT_EQ(meaning(keys.system, u'Т', {}, keys.n), Qt::Key_N);
        EXPECT_EQ(meaning(keys.system, Qt::Key_B, {}, keys.n), Qt::Key_B) << "as on Dvorak";
    }
}

TEST(KeyLayout, EachSystemHasEachLetterAndDigitOnce) {
    for (const SystemKeys& keys : everySystem) {
        std::string found;
        for (std::uint32_t position = 0; position < 300; ++position) {
            found += usCharacterAt(keys.system, position);
        }
        std::erase(found, '\0');
        std::sort(found.begin(), found.end());
        EXPECT_EQ(found, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    }
}

TEST(KeyLayout, OnlyANumpadDigitKeepsTheKeypadFlag) {
    for (const SystemKeys& keys : everySystem) {
        EXPECT_EQ(meaning(keys.system, Qt::Key_1, Qt::KeypadModifier, keys.numpad1),
                  (Qt::KeypadModifier | Qt::Key_1).toCombined());
        EXPECT_EQ(meaning(keys.system, Qt::Key_Left, Qt::KeypadModifier, keys.left), Qt::Key_Left);
        EXPECT_EQ(meaning(keys.system, Qt::Key_End, Qt::KeypadModifier, keys.numpad1), Qt::Key_End);
    }
}

TEST(KeyLayout, ControlWithASignOnADigitsKeyZooms) {
    for (const SystemKeys& keys : everySystem) {
        const auto withControl = [&](int key, int digit) {
            return meaning(keys.system, key, Qt::ControlModifier, keys.digits.at(digit - 1));
        };
        EXPECT_EQ(withControl(Qt::Key_Plus, 1), (Qt::CTRL | Qt::Key_Plus).toCombined());
        EXPECT_EQ(withControl(Qt::Key_Minus, 6), (Qt::CTRL | Qt::Key_Minus).toCombined());
        EXPECT_EQ(withControl(u'À', 10), (Qt::CTRL | Qt::Key_0).toCombined());
    }
}

} // namespace
} // namespace tictactoe
