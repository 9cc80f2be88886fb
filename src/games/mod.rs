//! The games: one folder each, with pure rules and a view.
