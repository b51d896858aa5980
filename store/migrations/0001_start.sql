-- Slipway's file format. Times are RFC 3339 in UTC, and days are YYYY-MM-DD.
-- Unset text is '' and an unset number is 0; only references can be NULL.
-- A position or rank is an order key: text that sorts, with room between any two.

CREATE TABLE boards (
  id         TEXT NOT NULL PRIMARY KEY,
  name       TEXT NOT NULL,
  color      TEXT NOT NULL,
  starred    INTEGER NOT NULL,
  position   TEXT NOT NULL,
  created_at TEXT NOT NULL,
  trashed_at TEXT NOT NULL -- Hides all that is on the board, without marking it.
) STRICT;
CREATE UNIQUE INDEX boards_by_live_name ON boards (name COLLATE NOCASE) WHERE trashed_at = '';

CREATE TABLE lists (
  id         TEXT NOT NULL PRIMARY KEY,
  board_id   TEXT NOT NULL REFERENCES boards,
  name       TEXT NOT NULL,
  kind       TEXT NOT NULL CHECK (kind IN ('todo', 'doing', 'done')),
  color      TEXT NOT NULL,
  starred    INTEGER NOT NULL,
  wip_limit  INTEGER NOT NULL CHECK (wip_limit >= 0),
  position   TEXT NOT NULL,
  trashed_at TEXT NOT NULL
) STRICT;
CREATE INDEX lists_by_board ON lists (board_id, position);
CREATE UNIQUE INDEX lists_by_live_name ON lists (board_id, name COLLATE NOCASE) WHERE trashed_at = '';

-- An imported document, as it was at the last sync.
CREATE TABLE sources (
  id          TEXT NOT NULL PRIMARY KEY,
  board_id    TEXT NOT NULL REFERENCES boards,
  name        TEXT NOT NULL,    -- The file's name; '' for pasted text.
  path        TEXT NOT NULL,    -- The linked file, if any.
  encoding    TEXT NOT NULL,    -- The one that the user named for that file, if any.
  linked_in   INTEGER NOT NULL, -- The generation in which the user chose that file. After a restore they confirm it.
  title       TEXT NOT NULL,
  imported_at TEXT NOT NULL,
  synced_at   TEXT NOT NULL,    -- '' if it is only the notes of another tool's export, and can't be synced.
  options     TEXT NOT NULL,    -- JSON: depth, mode and the choices made in the preview.
  items       TEXT NOT NULL,    -- JSON: [task, first line, last line] for each item that has a task, had one, or waits for one (-1).
  notes       TEXT NOT NULL,    -- Markdown: the text that belongs to no task.
  document    TEXT NOT NULL
) STRICT;
CREATE INDEX sources_by_board ON sources (board_id);

CREATE TABLE tasks (
  number           INTEGER PRIMARY KEY AUTOINCREMENT, -- Never reused, so other rows refer to it.
  id               TEXT NOT NULL UNIQUE,
  board_id         TEXT NOT NULL REFERENCES boards,
  list_id          TEXT NOT NULL REFERENCES lists,
  previous_list_id TEXT REFERENCES lists, -- Where reopening takes a done task.
  parent           INTEGER REFERENCES tasks,
  rank             TEXT NOT NULL, -- Among its siblings.
  position         TEXT NOT NULL, -- In its list.
  title            TEXT NOT NULL,
  marker           TEXT NOT NULL,
  priority         TEXT NOT NULL CHECK (priority IN ('', 'urgent', 'high', 'medium', 'low')),
  start            TEXT NOT NULL,
  due              TEXT NOT NULL,
  estimate         INTEGER NOT NULL CHECK (estimate >= 0), -- Minutes.
  repeat           TEXT NOT NULL, -- A rule, such as 'every 2 weeks on mon,thu'.
  repeat_day       INTEGER NOT NULL, -- The day of the month that a short month made it miss, such as 31.
  series           TEXT NOT NULL, -- The id of the first occurrence, if this is a later one.
  origin           TEXT NOT NULL, -- The program that made it.
  created_at       TEXT NOT NULL,
  updated_at       TEXT NOT NULL,
  completed_at     TEXT NOT NULL, -- Set exactly while its list is of kind 'done'.
  -- A subtree goes to the archive or the trash together. Each member holds the id of the
  -- task or list that the user chose, so that the same group comes back.
  archived_with    TEXT NOT NULL,
  archived_at      TEXT NOT NULL,
  trashed_with     TEXT NOT NULL,
  trashed_at       TEXT NOT NULL,
  source_id        TEXT REFERENCES sources,
  source_removed   INTEGER NOT NULL, -- A sync found its item gone.
  conflicts        TEXT NOT NULL, -- JSON, or '': the document's value of each field that the board changed too.
  -- Long text comes last, so that a scan of the other columns doesn't read it.
  source_path      TEXT NOT NULL, -- The texts of the items above it, one a line.
  source_text      TEXT NOT NULL, -- Its text before it was shortened to a title.
  description      TEXT NOT NULL,
  CHECK (start = '' OR due = '' OR start <= due)
) STRICT;
CREATE INDEX tasks_by_due ON tasks (board_id, trashed_with, archived_with, due) WHERE completed_at = '' AND due != '';
CREATE INDEX tasks_by_parent ON tasks (parent, board_id, rank);
CREATE INDEX tasks_by_list ON tasks (list_id, position);
CREATE INDEX tasks_by_board ON tasks (board_id, trashed_with, archived_with);
CREATE INDEX tasks_in_trash ON tasks (trashed_with) WHERE trashed_with != '';
CREATE INDEX tasks_by_series ON tasks (series) WHERE series != '';
CREATE INDEX tasks_that_repeat ON tasks (board_id) WHERE repeat != '';

-- Labels are shared by all boards.
CREATE TABLE labels (
  id    TEXT NOT NULL PRIMARY KEY,
  name  TEXT NOT NULL UNIQUE COLLATE NOCASE,
  color TEXT NOT NULL
) STRICT;

CREATE TABLE task_labels (
  task     INTEGER NOT NULL REFERENCES tasks,
  label_id TEXT NOT NULL REFERENCES labels,
  PRIMARY KEY (task, label_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX task_labels_by_label ON task_labels (label_id);

-- Blocking relations never form a cycle, not even through a parent and its subtask.
CREATE TABLE relations (
  from_task INTEGER NOT NULL REFERENCES tasks,
  kind      TEXT NOT NULL CHECK (kind IN ('blocks', 'relates', 'duplicates')),
  to_task   INTEGER NOT NULL REFERENCES tasks CHECK (to_task != from_task),
  PRIMARY KEY (from_task, kind, to_task)
) STRICT, WITHOUT ROWID;
CREATE INDEX relations_by_target ON relations (to_task);

-- A board's custom field. On different boards, fields with one name count as the same.
CREATE TABLE fields (
  id       TEXT NOT NULL PRIMARY KEY,
  board_id TEXT NOT NULL REFERENCES boards,
  name     TEXT NOT NULL,
  kind     TEXT NOT NULL CHECK (kind IN ('select', 'number')),
  on_cards INTEGER NOT NULL,
  position TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX fields_by_name ON fields (board_id, name COLLATE NOCASE);

CREATE TABLE options (
  id       TEXT NOT NULL PRIMARY KEY,
  field_id TEXT NOT NULL REFERENCES fields,
  name     TEXT NOT NULL,
  color    TEXT NOT NULL,
  position TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX options_by_name ON options (field_id, name COLLATE NOCASE);

-- A field that is not set on a task has no row.
CREATE TABLE field_values (
  task      INTEGER NOT NULL REFERENCES tasks,
  field_id  TEXT NOT NULL REFERENCES fields,
  option_id TEXT REFERENCES options, -- NULL in a number field.
  amount    REAL NOT NULL,
  PRIMARY KEY (task, field_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX field_values_by_field ON field_values (field_id, option_id, amount);
CREATE INDEX field_values_by_option ON field_values (option_id) WHERE option_id IS NOT NULL;

CREATE TABLE views (
  id       TEXT NOT NULL PRIMARY KEY,
  board_id TEXT REFERENCES boards, -- NULL if it spans boards.
  name     TEXT NOT NULL,
  position TEXT NOT NULL,
  settings TEXT NOT NULL -- JSON: boards, filter, sort and layout. The ids in it may outlive what they name.
) STRICT;
CREATE UNIQUE INDEX views_by_name ON views (coalesce(board_id, ''), name COLLATE NOCASE);

-- A board that was saved to start others from.
CREATE TABLE templates (
  id       TEXT NOT NULL PRIMARY KEY,
  name     TEXT NOT NULL UNIQUE COLLATE NOCASE,
  document TEXT NOT NULL -- Markdown.
) STRICT;

-- The tables below are not journalled.

-- The reminders that were given in the last few days. Task 0 is the daily summary.
CREATE TABLE reminded (
  day  TEXT NOT NULL,
  task INTEGER NOT NULL,
  PRIMARY KEY (day, task)
) STRICT, WITHOUT ROWID;

CREATE TABLE preferences (
  name  TEXT NOT NULL PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

-- Derived from tasks, without case or accents.
CREATE TABLE search (
  task   INTEGER PRIMARY KEY,
  folded TEXT NOT NULL, -- The title.
  text   TEXT NOT NULL  -- Title, marker and description, a line each.
) STRICT;

-- One row, by which programs tell how the file has changed.
CREATE TABLE revision (
  token      INTEGER NOT NULL, -- Random, and new with each action. What was read under the same one is still true.
  changed_at TEXT NOT NULL,    -- The time of the last action.
  stamp      INTEGER NOT NULL, -- Rises with every write, and follows the clock. In a backup it is random and negative.
  generation INTEGER NOT NULL  -- Random, and new with each restore.
) STRICT;
INSERT INTO revision VALUES (random(), '', 0, random());

-- One user action.
CREATE TABLE steps (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  turn      INTEGER NOT NULL, -- Rises each time that a step is done, undone or redone.
  at        TEXT NOT NULL,
  origin    TEXT NOT NULL,
  undone_by TEXT NOT NULL DEFAULT '', -- The origin that undid it; '' while it applies.
  spell     TEXT NOT NULL, -- Saves from one spell of typing share this, and the step.
  label_en  TEXT NOT NULL DEFAULT '',
  label_zh  TEXT NOT NULL DEFAULT '',
  size      INTEGER NOT NULL DEFAULT 0 -- Bytes in its changes.
) STRICT;

-- What a step last did to one row. Reversing its changes undoes the step, and is recorded in
-- their place; reversing those redoes it.
CREATE TABLE changes (
  id   INTEGER PRIMARY KEY,
  step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
  tbl  TEXT NOT NULL,
  row  TEXT NOT NULL, -- JSON: the primary key's values.
  old  TEXT,          -- JSON: the changed columns before; all of a deleted row; NULL for an insert.
  new  TEXT           -- JSON: the changed columns after an update; else NULL.
) STRICT;
CREATE INDEX changes_by_step ON changes (step);

-- What happened to a task. It outlives the journal, which is pruned.
CREATE TABLE history (
  id     INTEGER PRIMARY KEY,
  task   INTEGER NOT NULL,
  step   INTEGER NOT NULL,
  at     TEXT NOT NULL,
  origin TEXT NOT NULL,
  field  TEXT NOT NULL,
  value  TEXT NOT NULL
) STRICT;
CREATE INDEX history_by_task ON history (task);
CREATE INDEX history_by_step ON history (step);
