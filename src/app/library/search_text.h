#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <unordered_set>

namespace tictactoe {

// UTF-8 in one case and without accents, so that "dvorak" finds "Dvořák".
[[nodiscard]] std::string searchable(const QString& text);
[[nodiscard]] std::string searchable(std::string_view utf8);

// Adds each word of the text that `words` does not hold yet, in that form. It stops growing at the
// vocabulary of a long book.
class WordList {
public:
    explicit WordList(std::string words = {}) : words_(std::move(words)), given_(words_.size()) {}

    void add(std::string_view utf8);
    [[nodiscard]] const std::string& text() const { return words_; }

private:
    std::string words_;
    std::size_t given_;
    std::unordered_set<std::string> added_;
};

} // namespace tictactoe
