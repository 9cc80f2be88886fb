//! Describes Gems in words and numbers: beside the board, to scripts and to screen readers.

use serde_json::{Value, json};

use super::{GemsView, Remark, art, puzzle, site_art, special_art};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Key},
    },
    games::gems::{
        menu,
        rules::{
            ARCADE_TIME, Action, CLASSIC_MOVES, Gems, Mode, WARNING,
            board::{Board, Fixture, Gem},
            goal::{Goal, Target},
            special::Special,
        },
    },
    play::{
        hud::{self, Hud, PieceNote, Readout, Readouts, Summary},
        spoken::{Speech, SpokenBoard},
        tally::Tally,
        tool::Tool,
    },
    rules::{Cell, Game, Phase, TICKS_PER_SECOND},
};

impl Readouts for GemsView {
    fn hud(&self, game: &Gems, words: &Localizer) -> Hud {
        if let Some(puzzle) = game.puzzle() {
            return puzzle::readouts::hud(self, game, puzzle, words);
        }
        let mut readouts = vec![Readout::score(words.get("hud-score"), game.score())];
        readouts.extend(game.moves_left().map(|left| {
            Readout::text(words.get("hud-moves-left"), left)
                .pips(left, game.stage().map_or(CLASSIC_MOVES, |stage| stage.moves))
                .alarming(left <= 3 && game.phase() != Phase::Won)
        }));
        readouts.extend(game.ticks_left().map(|left| {
            let shown = left.next_multiple_of(TICKS_PER_SECOND);
            Readout::text(words.get("hud-time"), hud::minutes_and_seconds(shown))
                .incense(shown, ARCADE_TIME)
                .alarming(left <= WARNING)
        }));
        let tallies = Vec::from_iter(game.goals().iter().map(|&goal| tally(goal, words)));
        if !tallies.is_empty() {
            readouts.push(Readout::tallies(words.get("hud-goals"), tallies));
        }
        let remark = (self.misses.rest_left > 0).then_some(Remark::Resting).or(self.remark);
        let tip = words.get(remark.map_or_else(|| tip(game), Into::into));
        Hud {
            is_tip_urgent: remark.is_some(),
            piece_notes: if game.mode().has_specials() { special_notes(words) } else { Vec::new() },
            ..Hud::new(subtitle(game, words), readouts, tip)
        }
    }

    fn summary(&self, game: &Gems, words: &Localizer) -> Summary {
        if let Some(puzzle) = game.puzzle() {
            return puzzle::readouts::summary(puzzle, words);
        }
        let mut figures = vec![(words.get("hud-score"), words.number(game.score()))];
        let undone: u32 = game.goals().iter().map(|goal| goal.left()).sum();
        let (title, detail) = match (game.mode(), game.phase()) {
            (Mode::Journey, Phase::Won) => {
                ("stage-cleared", game.moves_left().map(|spare| ("hud-moves-spare", spare)))
            }
            (Mode::Journey, _) => ("gems-out-of-moves", Some(("hud-goals-left", undone))),
            (Mode::Arcade, _) => ("time-up", None),
            _ => ("gems-over", None),
        };
        figures.extend(detail.map(|(name, number)| (words.get(name), number.to_string())));
        Summary { title: words.get(title), figures, remark: None }
    }

    fn tools(game: &Gems) -> &'static [Tool] {
        use Tool::*;
        match game.puzzle() {
            Some(_) => &[Undo, Redo, Hint, Coach, StartOver],
            None => &[Hint, Coach, Restart],
        }
    }

    fn tool_action(tool: Tool) -> Option<Action> {
        (tool == Tool::StartOver).then_some(Action::Restart)
    }

    fn report(&self, game: &Gems) -> Value {
        let (board, extent) = (game.board(), game.board().extent());
        let row =
            |row| String::from_iter((0..extent.cols).map(|col| mark(board, Cell::new(row, col))));
        let goal = |goal: &Goal| json!({ "kind": goal.target.name(), "left": goal.left() });
        let leaf = board.sites().filter(|(_, site)| site.has_leaf);
        let cages = board.sites().filter(|(_, site)| site.fixture == Some(Fixture::Cage));
        let special = |(cell, gem): (Cell, Gem)| {
            Some(json!({ "cell": cell, "special": name_of(gem.special?) }))
        };
        let seconds = |ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        let puzzle = game.puzzle();
        json!({
            "board": (0..extent.rows).map(row).collect::<Vec<_>>(),
            "score": game.score(),
            "moves_left": game.moves_left(),
            "seconds_left": game.ticks_left().map(seconds),
            "specials": game.board().gems().filter_map(special).collect::<Vec<_>>(),
            "cursor": self.cursor.cell,
            "selected": self.held(),
            "hint": self.hint.map(|hint| hint.swap),
            "stage": game.stage().map(|stage| stage.number),
            "goals": game.stage().map(|_| Vec::from_iter(game.goals().iter().map(goal))),
            "leaf": Vec::from_iter(leaf.map(|(cell, _)| cell)),
            "cages": Vec::from_iter(cages.map(|(cell, _)| cell)),
            "level": puzzle.and_then(|it| it.level).map(|level| level.number.to_string()),
            "moves": puzzle.map(|it| it.moves()),
            "par": puzzle.map(|it| it.swaps),
            "wrong_turns": puzzle.map(|it| it.wrong_turns()),
            "solvable": self.swaps_astray(game).map(|swaps| swaps == 0),
        })
    }
}

fn subtitle(game: &Gems, words: &Localizer) -> String {
    if let Some(stage) = game.stage() {
        let name = words.get(&menu::name_message(stage));
        return words.with("gems-stage", [("n", stage.number.into()), ("name", name.into())]);
    }
    words.get(match game.mode() {
        Mode::Classic => "gems-mode-classic",
        Mode::Original => "gems-mode-original",
        Mode::Arcade => "mode-arcade",
        Mode::Journey => "mode-journey",
        Mode::Zen => "mode-zen",
        Mode::Puzzle => "mode-puzzle",
    })
}

/// Returns the id of the usual tip. In the journey, it tells how to meet the first open goal.
fn tip(game: &Gems) -> &'static str {
    let open = game.goals().iter().find(|goal| goal.left() > 0);
    match (open.map(|goal| goal.target), game.mode()) {
        (Some(Target::Gems(_)), _) => "gems-tip-collect",
        (Some(Target::Leaf), _) => "gems-tip-leaf",
        (Some(Target::Charms), _) => "gems-tip-charm",
        (Some(Target::Cages), _) => "gems-tip-cage",
        (Some(Target::Crates), _) => "gems-tip-crate",
        (None, Mode::Classic | Mode::Original) => "gems-tip",
        (None, Mode::Arcade) if !game.has_started() => "gems-tip-start",
        (None, _) => "gems-tip-arcade",
    }
}

fn special_notes(words: &Localizer) -> Vec<PieceNote> {
    let note = |(special, kind, name): (Special, u8, &str)| {
        let key = Key::new("special-note").at(kind.into());
        PieceNote {
            picture: special_art::with_special(key, art::gem(kind), art::paint(kind), special),
            name: words.get(name),
            effect: words.get(&format!("{name}-note")),
        }
    };
    let notes = [
        (Special::RowBlaster, 4, "gems-blaster"),
        (Special::Bomb, 3, "gems-bomb"),
        (Special::Clearer, 0, "gems-clearer"),
    ];
    notes.map(note).into()
}

fn tally(goal: Goal, words: &Localizer) -> Tally {
    let (Goal { target, of, .. }, left) = (goal, goal.left());
    let icon = match target {
        Target::Gems(kind) => art::gem(kind),
        Target::Leaf => Figure::clone(&site_art::LEAF),
        Target::Charms => Figure::clone(&site_art::CHARM),
        Target::Cages => Figure::clone(&site_art::CAGE),
        Target::Crates => Figure::clone(&site_art::CRATE),
    };
    Tally { icon, name: words.get(&format!("gems-goal-{}", target.name())), left, of }
}

/// Returns a gem's kind as a digit, or else the mark that the list of stages uses for the cell.
fn mark(board: &Board, cell: Cell) -> char {
    match board.site(cell).fixture {
        Some(Fixture::Wall) => '#',
        Some(Fixture::Crate) => 'x',
        Some(Fixture::BandedCrate) => 'b',
        _ if board.is_gap(cell) => '.',
        _ if board[cell].is_charm() => 'o',
        _ => char::from(b'0' + board[cell].kind),
    }
}

impl Speech for GemsView {
    fn spoken(&self, game: &Gems, words: &Localizer) -> Option<SpokenBoard> {
        let (board, picked) = (game.board(), self.held());
        let name = |cell| (!board.is_gap(cell)).then(|| spoken_cell(board, cell, words));
        Some(SpokenBoard::new(board.extent(), picked.as_slice(), Some(self.cursor.cell), name))
    }
}

fn spoken_cell(board: &Board, cell: Cell, words: &Localizer) -> String {
    let (site, gem) = (board.site(cell), spoken_name(board[cell], words));
    let what = match site.fixture {
        None => gem,
        Some(Fixture::Cage) => words.with("spoken-caged", [("what", gem.into())]),
        Some(Fixture::Wall) => words.get("spoken-inlay"),
        Some(Fixture::Crate) => words.get("spoken-crate"),
        Some(Fixture::BandedCrate) => words.get("spoken-banded-crate"),
    };
    if site.has_leaf { words.with("spoken-on-leaf", [("what", what.into())]) } else { what }
}

fn spoken_name(gem: Gem, words: &Localizer) -> String {
    let name = words.count("spoken-gem", gem.kind.into());
    let Some(special) = gem.special else { return name };
    words.with(&format!("spoken-{}", name_of(special)), [("what", name.into())])
}

fn name_of(special: Special) -> &'static str {
    match special {
        Special::RowBlaster => "row",
        Special::ColumnBlaster => "column",
        Special::Bomb => "bomb",
        Special::Clearer => "clearer",
        Special::Charm => "charm",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::locale::Language;

    #[test]
    fn special_gems_are_named() {
        let words = Localizer::new(Language::ENGLISH);
        for (kind, special, name) in [
            (0, Some(Special::RowBlaster), "Round gem with a row blaster"),
            (0, Some(Special::ColumnBlaster), "Round gem with a column blaster"),
            (1, Some(Special::Bomb), "Square gem with a bomb"),
            (0, Some(Special::Clearer), "Colour bomb"),
            (1, None, "Square gem"),
        ] {
            assert_eq!(spoken_name(Gem { id: 0, kind, special }, &words), name);
        }
    }

    #[test]
    fn whatever_a_cell_holds_is_spoken_and_marked() {
        let words = Localizer::new(Language::ENGLISH);
        let game = Gems::prepared("#xBCo~ ...... ......", "000102 345234 512345");
        let cells = (0..6).map(|col| Cell::new(0, col));
        assert_eq!(String::from_iter(cells.clone().map(|it| mark(game.board(), it))), "#xb1o2");
        assert_eq!(
            Vec::from_iter(cells.map(|cell| spoken_cell(game.board(), cell, &words))),
            [
                "Wall",
                "Crate",
                "Banded crate on gold leaf",
                "Square gem in a cage on gold leaf",
                "Charm",
                "Triangle gem on gold leaf"
            ]
        );
    }
}
