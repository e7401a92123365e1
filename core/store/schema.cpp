#include "core/store/schema.h"

namespace traitmark {
namespace {

// Times are milliseconds since 1970, in UTC. AUTOINCREMENT keeps a job that outlives a row from
// writing to a later one. Columns that refer to essays or students lead an index, so that erasing
// one scans nothing.
constexpr auto format1 = R"(
CREATE TABLE assignments (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL, prompt TEXT NOT NULL, sources TEXT NOT NULL, frames TEXT NOT NULL);
CREATE TABLE settings (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    name TEXT NOT NULL, value BLOB,
    PRIMARY KEY (assignment, name));
CREATE TABLE carried_standards (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    earlier INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    PRIMARY KEY (assignment, earlier));

-- An assignment's newest rubric is the one in force. A trait is what ratings refer to: it lasts
-- through versions of the rubric for as long as its scale does.
CREATE TABLE rubrics (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    name TEXT NOT NULL, time INTEGER NOT NULL);
CREATE TABLE traits (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE);
CREATE TABLE rubric_traits (
    rubric INTEGER NOT NULL REFERENCES rubrics ON DELETE CASCADE,
    position INTEGER NOT NULL,
    trait INTEGER NOT NULL REFERENCES traits ON DELETE CASCADE,
    definition TEXT NOT NULL, -- JSON
    PRIMARY KEY (rubric, position));

CREATE TABLE classes (key INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE students (
    key INTEGER PRIMARY KEY,
    class INTEGER NOT NULL REFERENCES classes,
    id TEXT NOT NULL, name TEXT NOT NULL,
    UNIQUE (class, id, name));

CREATE TABLE models (
    key INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    file BLOB); -- only of a model that the project itself holds

CREATE TABLE essays (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    id TEXT NOT NULL,
    class INTEGER NOT NULL REFERENCES classes,
    student INTEGER REFERENCES students,
    attributes TEXT NOT NULL, -- JSON
    draft INTEGER NOT NULL DEFAULT 1,
    reviewed INTEGER NOT NULL DEFAULT 0,
    model INTEGER REFERENCES models, -- the last to score it
    UNIQUE (assignment, id));
CREATE INDEX essays_in_order ON essays (assignment);
CREATE INDEX essays_by_student ON essays (student);
-- Texts stand apart, so that listing essays reads none.
CREATE TABLE drafts (
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    draft INTEGER NOT NULL, time INTEGER NOT NULL, digest BLOB NOT NULL, text TEXT NOT NULL);
CREATE UNIQUE INDEX drafts_by_essay ON drafts (essay, draft, digest);

CREATE TABLE scorings (
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    model INTEGER NOT NULL REFERENCES models,
    precision TEXT NOT NULL, words INTEGER NOT NULL,
    flags TEXT NOT NULL, -- JSON
    seen_in_training INTEGER NOT NULL, time INTEGER NOT NULL,
    PRIMARY KEY (essay, model)) WITHOUT ROWID;
CREATE TABLE scores (
    essay INTEGER NOT NULL, model INTEGER NOT NULL,
    trait INTEGER NOT NULL REFERENCES traits ON DELETE CASCADE,
    level REAL NOT NULL, raw REAL NOT NULL, low REAL NOT NULL, high REAL NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (essay, model, trait),
    FOREIGN KEY (essay, model) REFERENCES scorings ON DELETE CASCADE) WITHOUT ROWID;
CREATE TABLE acceptances (
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    trait INTEGER NOT NULL REFERENCES traits ON DELETE CASCADE,
    level REAL NOT NULL, model INTEGER NOT NULL REFERENCES models, time INTEGER NOT NULL,
    PRIMARY KEY (essay, trait)) WITHOUT ROWID;

CREATE TABLE raters (
    key INTEGER PRIMARY KEY, name TEXT NOT NULL,
    kind TEXT NOT NULL); -- person or model
INSERT INTO raters VALUES (1, 'Teacher', 'person');
CREATE TABLE comments (
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    rater INTEGER NOT NULL REFERENCES raters,
    text TEXT NOT NULL, time INTEGER NOT NULL,
    PRIMARY KEY (essay, rater));

CREATE TABLE rounds (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    rubric INTEGER NOT NULL REFERENCES rubrics ON DELETE CASCADE,
    name TEXT NOT NULL,
    rule TEXT NOT NULL, -- mean, sum or adjudicated
    distance INTEGER NOT NULL, time INTEGER NOT NULL);
CREATE TABLE round_raters (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    rater INTEGER NOT NULL REFERENCES raters,
    set_aside INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (round, rater));
CREATE TABLE known_levels (
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    trait INTEGER NOT NULL REFERENCES traits ON DELETE CASCADE,
    level REAL NOT NULL,
    role TEXT NOT NULL, -- anchor, practice or check
    PRIMARY KEY (essay, round, trait)) WITHOUT ROWID;
CREATE TABLE tasks (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    rater INTEGER NOT NULL REFERENCES raters,
    token TEXT NOT NULL, position INTEGER NOT NULL,
    code TEXT NOT NULL DEFAULT '', seconds REAL NOT NULL DEFAULT 0,
    withdrawn INTEGER NOT NULL DEFAULT 0, -- reassigned, though a packet may still bring it back
    UNIQUE (essay, round, rater));
CREATE INDEX tasks_by_rater ON tasks (round, rater, position);

-- A rating is never changed, but for `latest`. One with no level takes the last one back.
CREATE TABLE ratings (
    key INTEGER PRIMARY KEY,
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    draft INTEGER NOT NULL,
    trait INTEGER NOT NULL REFERENCES traits ON DELETE CASCADE,
    rater INTEGER NOT NULL REFERENCES raters,
    round INTEGER REFERENCES rounds ON DELETE CASCADE,
    adjudicates INTEGER NOT NULL, level REAL, time INTEGER NOT NULL,
    latest INTEGER NOT NULL DEFAULT 1);
CREATE INDEX ratings_by_essay ON ratings (essay, trait);
CREATE VIEW counted_ratings AS
    SELECT r.*, e.assignment FROM essays e JOIN ratings r ON r.essay = e.key
    WHERE r.latest AND r.level IS NOT NULL AND r.draft = e.draft AND (r.round IS NULL OR NOT (
        EXISTS (SELECT 1 FROM known_levels k WHERE k.essay = r.essay AND k.round = r.round)
        OR NOT r.adjudicates AND (
            EXISTS (SELECT 1 FROM round_raters m
                    WHERE m.round = r.round AND m.rater = r.rater AND m.set_aside)
            OR EXISTS (SELECT 1 FROM tasks t WHERE t.essay = r.essay AND t.round = r.round
                       AND t.rater = r.rater AND t.code != ''))));
)";

constexpr auto format2 = R"(
-- Which trained model a name stands for. It is null for a model that ships.
ALTER TABLE models DROP COLUMN file;
ALTER TABLE models ADD COLUMN fingerprint TEXT;

-- When the lead closed it, and null while it is open.
ALTER TABLE rounds ADD COLUMN closed INTEGER;
-- Whether the lead has dealt with the rater's code.
ALTER TABLE tasks ADD COLUMN code_handled INTEGER NOT NULL DEFAULT 0;
-- What a rater writes belongs to the round, and only the teacher's comments are for the student.
ALTER TABLE tasks ADD COLUMN comment TEXT NOT NULL DEFAULT '';
UPDATE tasks SET comment = c.text FROM comments c
    WHERE c.essay = tasks.essay AND c.rater = tasks.rater;
DELETE FROM comments WHERE rater != 1;

DELETE FROM settings WHERE name GLOB 'derived/map*';
)";

} // namespace

const std::vector<QString>& migrations()
{
    static const std::vector<QString> scripts{format1, format2};
    return scripts;
}

} // namespace traitmark
