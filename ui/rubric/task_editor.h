#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QLineEdit;

namespace traitmark {

class TextField;

/// The assignment's title, prompt, source passages and sentence frames, stored as they are typed.
class TaskEditor : public QFrame {
    Q_OBJECT

public:
    explicit TaskEditor(Session& session);

    void refresh();

private:
    QLayout* field(QString Assignment::* member, const char* name, const QString& label,
                   const QString& help);
    void store(QString Assignment::* member, const QString& text);
    void storeTitle();

    Session& m_session;
    QLineEdit* m_title;
    std::vector<std::pair<QString Assignment::*, TextField*>> m_fields;
};

} // namespace traitmark
