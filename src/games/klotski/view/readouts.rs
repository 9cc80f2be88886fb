//! What is written beside Klotski's board, and after a run.

use serde_json::{Value, json};

use super::{
    KlotskiView,
    art::{self, Character},
    fixtures,
    goals::Goal,
    selection::Obstacle,
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node},
    },
    games::klotski::{
        menu,
        rules::{Klotski, board::Board},
    },
    play::{
        hud::{self, Hud, Readout, Readouts, Summary},
        piece::PieceState,
        tool::Tool,
    },
};

fn has_gate(game: &Klotski) -> bool {
    fixtures::gate(game.board().floor(), game.board().daughter_at_goal()).is_some()
}

/// Returns the pieces that have goals as they must lie. Those that are not there yet are faint.
fn goal_picture(board: &Board, words: &Localizer) -> hud::Goal {
    let goals = Goal::all(board.pieces(), &Character::all_on(board), &board.pieces_at_goals());
    let piece = |(index, goal): (usize, &Goal)| {
        let node =
            goal.character.node(Key::new("goal-piece").at(index), PieceState::Resting, words);
        node.at(art::middle_of(goal.place))
            .opacity(if goal.is_met { 1.0 } else { 0.6 })
            .glide(Motion::Fade)
    };
    let met = goals.iter().filter(|goal| goal.is_met).count();
    let walls = Node::group(Key::new("goal-walls")).children(fixtures::walls(board.floor()));
    hud::Goal {
        title: words.get("klotski-goals-title"),
        note: words.with("klotski-goals-note", [("n", met.into()), ("all", goals.len().into())]),
        extent: board.extent(),
        pieces: goals
            .iter()
            .enumerate()
            .map(piece)
            .chain([walls.within(Key::new("goal-picture"))])
            .collect(),
    }
}

impl Readouts for KlotskiView {
    fn hud(&self, game: &Klotski, words: &Localizer) -> Hud {
        let level = match game.level().map(menu::title) {
            Some((name, number)) => words.count(&name, number),
            None if game.is_ranked() => String::new(),
            None => words.get("own-board"),
        };
        let readouts = vec![
            Readout::count(words.get("hud-moves"), game.moves())
                .note(self.guide.optimum().map(|par| words.count("best-possible", par))),
            Readout::clock(words.get("hud-time"), game.clock(), hud::minutes_and_seconds),
        ];
        let has_given_up = self.guide.has_given_up(game.board());
        let (board, idea) = (game.board(), game.level().and_then(menu::idea));
        let has_several_goals = board.goals().len() > 1;
        let obstacle = self.selection.obstacle.map(|obstacle| match obstacle {
            Obstacle::NoRoom(piece) => Character::on(board, piece).blocked_tip(words),
            Obstacle::Rail => words.get("klotski-tip-rail"),
        });
        let tip = match self.selection.selected {
            _ if self.hint.is_some() => "tip-hint",
            Some(_) if self.selection.cursor.is_shown => "klotski-tip-carry",
            Some(_) => "klotski-tip-place",
            None if has_given_up => "klotski-tip-no-hint",
            None if self.guide.is_too_big() => "klotski-tip-too-big",
            None if has_several_goals => idea.as_deref().unwrap_or("klotski-tip-goals"),
            None if has_gate(game) => idea.as_deref().unwrap_or("klotski-tip"),
            None => "klotski-tip-cord",
        };
        Hud {
            is_tip_urgent: obstacle.is_some() || has_given_up,
            goal: has_several_goals.then(|| goal_picture(board, words)),
            ..Hud::new(level, readouts, obstacle.unwrap_or_else(|| words.get(tip)))
        }
    }

    fn summary(&self, game: &Klotski, words: &Localizer) -> Summary {
        let excess = self.guide.optimum().map(|par| game.moves().saturating_sub(par));
        let title = match game.board().goals().len() {
            _ if has_gate(game) => "klotski-won",
            1 => "klotski-arrived",
            _ => "klotski-all-arrived",
        };
        Summary {
            title: words.get(title),
            figures: hud::moves_and_time(game.moves(), game.clock(), words),
            remark: excess.map(|excess| words.count("result-excess", excess)),
        }
    }

    fn tools(_: &Klotski) -> &'static [Tool] {
        &[Tool::Undo, Tool::Redo, Tool::Hint, Tool::Coach, Tool::Restart, Tool::ShowSolution]
    }

    fn report(&self, game: &Klotski) -> Value {
        let board = game.board();
        json!({
            "board": board.to_string(),
            "moves": game.moves(),
            "par": self.guide.optimum(),
            "too_big": self.guide.is_too_big(),
            "level": game.level().map(|level| level.id),
            "cursor": self.selection.cursor.cell,
            "selected": self.selection.lifted().map(|piece| board.pieces()[piece].name.to_string()),
            "hint": self.hint.map(|best| board.describe(&[best]).concat()),
        })
    }
}
