#pragma once

#include "ui/session/page.h"

namespace traitmark {

/// A line of the side bar, and how to make its page.
struct PageEntry {
    PageId id;
    /// The page's object name and icon. Its button is named the same, with "Page" after it.
    const char* name;
    QString title;
    /// The heading of the group that starts with it, if one does.
    QString group;
    Page* (*make)(Session&);
};

/// In the order of the work.
std::vector<PageEntry> pageEntries();

} // namespace traitmark
