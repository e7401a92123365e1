#pragma once

#include <QListWidget>

namespace traitmark {

/// Lines of users' text, each to be ticked or not.
class CheckList : public QListWidget {
public:
    /// `name` is the object name.
    CheckList(const char* name, const QString& accessibleName);

    void add(const QString& text, bool ticked);

    /// Those of `values`, which has one for each line, that are ticked.
    template <class Value>
    std::vector<Value> ticked(const std::vector<Value>& values) const
    {
        std::vector<Value> chosen;
        for (int row = 0; row < count(); ++row) {
            if (item(row)->checkState() == Qt::Checked)
                chosen.push_back(values.at(row));
        }
        return chosen;
    }
};

} // namespace traitmark
