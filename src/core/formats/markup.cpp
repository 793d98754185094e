#include "core/formats/markup.h"

#include "core/formats/sgf_syntax.h"

#include <algorithm>
#include <array>

namespace tictactoe {
namespace {

// In the order of Sign.
constexpr std::array<std::string_view, 4> signProperties = {"TR", "SQ", "CR", "MA"};

struct JudgementProperty {
    std::string_view judgement;
    std::string_view name;
    std::string_view value;
};

constexpr std::array<JudgementProperty, 6> judgementProperties = {{{"??", "BM", "2"},
                                                                   {"?", "BM", "1"},
                                                                   {"!!", "TE", "2"},
                                                                   {"!", "TE", "1"},
                                                                   {"?!", "DO", ""},
                                                                   {"!?", "IT", ""}}};

// False for a property that is no markup, or cannot be read.
bool readMarkup(const SgfProperty& property, const GameTree& tree, Markup& markup) {
    const int size = tree.rules().size();
    const auto seen = [&](Cell stored) { return tree.view().imageOf(stored, size); };
    if (const auto* sign = std::ranges::find(signProperties, property.name);
        sign != signProperties.end()) {
        const std::vector<Cell> cells = record::sgfCells(property.value, tree.rules());
        for (const Cell cell : cells) {
            markup.signs[seen(cell)] = static_cast<Sign>(sign - signProperties.begin());
        }
        return !cells.empty();
    }
    const std::string_view value = property.value;
    const std::size_t colon = value.find(':');
    const std::optional<Cell> first = record::sgfCell(value.substr(0, colon), size);
    if (colon == std::string_view::npos || !first || !tree.rules().contains(*first)) {
        return false;
    }
    if (property.name == "LB") {
        const std::string text = record::sgfText(value.substr(colon + 1));
        if (!text.empty()) {
            markup.labels[seen(*first)] = text;
        }
        return true;
    }
    const std::optional<Cell> second = record::sgfCell(value.substr(colon + 1), size);
    const bool isArrow = (property.name == "AR" || property.name == "LN") && second &&
                         tree.rules().contains(*second) && second != first;
    if (isArrow) {
        markup.arrows.insert({seen(*first), seen(*second), property.name == "AR"});
    }
    return isArrow;
}

} // namespace

Markup markupAt(const GameTree& tree, NodeId id) {
    Markup markup;
    for (const SgfProperty& property : tree.properties(id)) {
        // What stands before the move is about the position before it.
        if (property.node >= 0) {
            readMarkup(property, tree, markup);
        }
    }
    for (const NodeId child : tree[id].children) {
        const std::optional<Cell> move = tree[child].move;
        if (const std::string& label = tree.note(child).label; move && !label.empty()) {
            markup.labels[*move] = label;
        }
    }
    return markup;
}

void setMarkup(GameTree& tree, NodeId id, const Markup& markup) {
    std::map<Cell, std::string> labels = markup.labels;
    for (const NodeId child : tree[id].children.list()) {
        const std::optional<Cell> move = tree[child].move;
        auto own = move ? labels.extract(*move) : decltype(labels)::node_type();
        const std::string label = own ? std::move(own.mapped()) : std::string();
        if (Note note = tree.note(child); std::exchange(note.label, label) != label) {
            tree.setNote(child, std::move(note));
        }
    }
    const auto spelled = [&](Cell cell) {
        return record::sgfSpelling(tree.view().inverse().imageOf(cell, tree.rules().size()),
                                   tree.rules());
    };
    SgfProperties fresh;
    for (const auto& [cell, label] : labels) {
        fresh.push_back({"LB", spelled(cell) + ':' + record::sgfEscaped(label)});
    }
    for (const auto& [cell, sign] : markup.signs) {
        fresh.push_back(
            {std::string(signProperties.at(static_cast<std::size_t>(sign))), spelled(cell)});
    }
    for (const Arrow& arrow : markup.arrows) {
        fresh.push_back(
            {arrow.hasHead ? "AR" : "LN", spelled(arrow.from) + ':' + spelled(arrow.to)});
    }
    std::ranges::stable_sort(fresh, {}, &SgfProperty::name);
    SgfProperties properties = tree.properties(id);
    Markup old;
    std::erase_if(properties, [&](const SgfProperty& property) {
        return property.node >= 0 && readMarkup(property, tree, old);
    });
    properties.insert(std::ranges::upper_bound(properties, 0, {}, &SgfProperty::node),
                      fresh.begin(), fresh.end());
    tree.setProperties(id, std::move(properties));
}

std::string_view judgementOf(const SgfProperties& properties) {
    for (const SgfProperty& property : properties) {
        for (const auto& [judgement, name, value] : judgementProperties) {
            if (property.name == name && (property.value == value || value.empty())) {
                return judgement;
            }
        }
    }
    return {};
}

SgfProperties withJudgement(SgfProperties properties, std::string_view judgement) {
    std::erase_if(properties,
                  [](const SgfProperty& property) { return !judgementOf({property}).empty(); });
    for (const JudgementProperty& known : judgementProperties) {
        if (known.judgement == judgement) {
            properties.insert(std::ranges::upper_bound(properties, 0, {}, &SgfProperty::node),
                              {std::string(known.name), std::string(known.value)});
        }
    }
    return properties;
}

} // namespace tictactoe
