#pragma once

#include <QUndoCommand>
#include <functional>

namespace traitmark {

/// An edit that sets a value, and is undone by setting the earlier one.
template <class Value>
class ChangeValue : public QUndoCommand {
public:
    ChangeValue(const QString& text, Value before, Value after,
                std::function<void(const Value&)> set)
        : QUndoCommand(text), m_before(std::move(before)), m_after(std::move(after)),
          m_set(std::move(set))
    {
    }

    void redo() override { m_set(m_after); }
    void undo() override { m_set(m_before); }

private:
    Value m_before;
    Value m_after;
    std::function<void(const Value&)> m_set;
};

} // namespace traitmark
