//! A race against a replay. [`Rival`] decides whether a race is assisted, and [`Race`] shows someone
//! else's moves or the coach's lead only while the run is marked so. A ranked run therefore has no
//! way to see them.

mod lead;
mod rival;
mod rivals;
mod runner;
mod stored_rival;

use std::{rc::Rc, time::Duration};

use serde_json::{Value, json};

use self::{
    lead::{Finish, Lead, Winner},
    runner::{Runner, Standing, figure},
};
pub use self::{rival::Rival, rivals::Rivals};
use super::board_frame::rival_wing::{RivalBoard, RivalCard};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Memo, Motion, Node, Transition},
        tasks::Task,
    },
    play::{
        Catalog,
        screen::{Context, page::figure_text},
        session::{Session, Status},
    },
    rules::{Outcome, Progress, Setup, TICKS_PER_SECOND, run::Replay},
};

const PIECES: Key = Key::new("rival-pieces");

pub struct Race {
    pub rival: Rival,
    /// A house rival's run, while it is being played. The race does not wait for it.
    making: Task<Option<Replay>>,
    runner: Option<Runner>,
    /// The player's distance to the goal by the coach, with the steps after which it was asked for.
    distance: Option<(usize, u32)>,
    /// The rival's pieces, or `None` while they are not on view.
    pieces: Option<Pieces>,
    memo: Memo<Pieces>,
}

/// The nodes of the rival's board. They are made again only when something has happened on it.
#[derive(Clone)]
struct Pieces(Rc<[Node]>);

impl PartialEq for Pieces {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Pieces {
    fn of(session: &dyn Session, words: &Localizer) -> Self {
        /// The rival's moves have no choreography, so its pieces glide, grow and shrink instead.
        fn enliven(node: &mut Node, pieces: &[Key]) {
            if pieces.contains(&node.key) {
                node.props.transition =
                    Some(Transition { scale: 0.2, ..Transition::fade(Motion::Pop) });
            }
            node.props.idle = None;
            node.children.iter_mut().for_each(|child| enliven(child, pieces));
        }
        let mut board = Node::group(PIECES).children(session.describe(words));
        enliven(&mut board, &session.pieces());
        Self(board.within(PIECES).children.into())
    }
}

impl Race {
    pub fn new(rival: Rival, setup: &Setup, games: Catalog) -> Self {
        let (house, setup) = (games.get(setup.game).house_rival, setup.clone());
        let making = match rival.medal().zip(house) {
            Some((medal, play)) => Task::cancellable(move |cancel| play(&setup, medal, cancel)),
            None => Task::default(),
        };
        Self { rival, making, runner: None, distance: None, pieces: None, memo: Memo::default() }
    }

    /// Takes up whatever has become ready. Returns `false` if the rival cannot play after all.
    pub fn refresh(&mut self, own: &dyn Session, cx: &Context) -> bool {
        if self.runner.is_none() {
            let made = self.making.take().flatten();
            let Some(replay) = made.as_ref().or(self.rival.replay()) else {
                return self.making.is_running();
            };
            let Ok(mut runner) = Runner::new(replay, cx.games) else { return false };
            runner.begin_judging(&cx.store.folders().cache());
            self.runner = Some(runner);
        }
        self.runner.iter_mut().for_each(Runner::collect_distances);
        (self.pieces, self.distance) = (None, None);
        self.follow(own, &cx.words);
        true
    }

    /// Brings the rival level with the player's run. Returns whether its board has changed.
    pub fn follow(&mut self, own: &dyn Session, words: &Localizer) -> bool {
        let status = own.status();
        let has_moved = self.runner.as_mut().is_some_and(|runner| runner.follow(status));
        let is_judged = self.distance.is_some_and(|(steps, _)| steps == status.steps);
        if status.is_assisted && !is_judged && self.is_puzzle() {
            let distance = own.coach_report().and_then(|it| it.distances.last().copied());
            self.distance = distance.map(|distance| (status.steps, distance));
        }
        let shown = self.on_view(own).filter(|_| !status.is_steered());
        if has_moved || shown.is_some() != self.pieces.is_some() {
            self.pieces = shown.map(|session| Pieces::of(session, words));
        }
        has_moved && !status.is_steered()
    }

    pub fn next_change(&self, own: Status) -> Option<Duration> {
        self.runner.as_ref()?.next_change(own)
    }

    fn is_puzzle(&self) -> bool {
        self.runner.as_ref().is_some_and(|it| matches!(it.result, Some(Outcome::Solved { .. })))
    }

    /// Returns the rival's run if the player may see it. In a ranked run a house rival shows only
    /// what cannot be copied: a stage that the player has left behind, or its place in a maze that
    /// has no solution.
    fn on_view(&self, own: &dyn Session) -> Option<&dyn Session> {
        let (session, status) = (&*self.runner.as_ref()?.session, own.status());
        let is_harmless = match (status.progress, session.status().progress) {
            (Some(Progress::Stage(own)), Some(Progress::Stage(rival))) => rival < own,
            _ => status.is_steered() && own.setup().table().grade().is_none(),
        };
        let is_own = matches!(self.rival, Rival::OwnBest(_));
        (status.is_assisted || is_own || is_harmless).then_some(session)
    }

    fn standing(&self, own: Status) -> Option<Standing> {
        let distance = self.distance.map(|(_, distance)| distance);
        Some(self.runner.as_ref()?.standing(own, distance))
    }

    /// Returns `None` until the player's run has ended.
    fn finish(&self, own: Status) -> Option<Finish> {
        let runner = self.runner.as_ref().filter(|_| own.phase.is_finished())?;
        Some(Finish::of(own.outcome, runner.result))
    }

    /// Returns the sentence that says who won, or `None` until the player's run has ended.
    pub fn verdict(&self, own: Status, words: &Localizer) -> Option<String> {
        Some(self.finish(own)?.text(words))
    }

    /// Returns the rival of a rematch. A run that has beaten the player's best takes its place.
    pub fn next_rival(&self, own: &dyn Session, cx: &Context) -> Rival {
        let status = own.status();
        let has_won = self.finish(status).is_some_and(|it| it.winner == Winner::Player);
        match self.rival {
            Rival::OwnBest(_) if has_won && !status.is_assisted => {
                Rival::OwnBest(own.replay(&cx.settings.player))
            }
            _ => self.rival.clone(),
        }
    }

    /// Returns the rival as it is drawn on the player's own board, in a game that is steered.
    pub fn ghost(&self, own: &dyn Session, words: &Localizer) -> Option<Node> {
        let is_there = |it: &&dyn Session| it.until_tick().is_some() && it.tray() == own.tray();
        let session = self.on_view(own).filter(is_there)?;
        let between_ticks = 1.0 - own.until_tick()?.as_secs_f32() * TICKS_PER_SECOND as f32;
        let ghost = session.ghost(words, between_ticks.max(0.0))?;
        Some(ghost.transition(Transition::fade(Motion::Fade)))
    }

    /// The rival's pieces are hidden with the player's, since they are the same deal.
    pub fn card(&self, own: &dyn Session, hides_pieces: bool, words: &Localizer) -> RivalCard {
        let (status, standing) = (own.status(), self.standing(own.status()));
        // A puzzle's rival is known by the moves to beat, and any other by how it stands now.
        let figure = self.runner.as_ref().map(|runner| match self.is_puzzle() {
            true => figure(runner.last),
            false => figure(runner.session.status()),
        });
        let pieces = self.pieces.clone().map(|it| self.memo.group(PIECES, it, |it| it.0.to_vec()));
        let pieces = pieces.map(|it| it.visible(!hides_pieces).glide(Motion::Fade));
        let tray = self.on_view(own).map_or(own.tray(), Session::tray);
        RivalCard {
            name: self.rival.name(words),
            figure: figure.map_or(String::new(), |figure| match figure {
                Progress::Stage(cleared) => words.count("race-cleared", cleared),
                other => figure_text(other, words),
            }),
            medal: self.rival.medal(),
            board: (!status.is_steered()).then_some(RivalBoard { tray, pieces }),
            shares: standing.map_or([0.0; 2], |standing| standing.shares),
            remark: match (self.verdict(status, words), standing) {
                (Some(verdict), _) => verdict,
                (None, Some(standing)) => standing.lead.text(words),
                (None, None) => words.get("race-warming-up"),
            },
            is_ahead: self.lead(status).is_some_and(|lead| lead.by > 0),
        }
    }

    /// Returns the margin once both runs have a final result, and otherwise the lead so far.
    fn lead(&self, own: Status) -> Option<Lead> {
        let margin = self.finish(own).and_then(|finish| finish.margin);
        margin.or(self.standing(own).map(|standing| standing.lead))
    }

    /// Returns the fields `rival` and `race` of the `state` command.
    pub fn report(&self, own: &dyn Session, words: &Localizer) -> Value {
        let (status, lead) = (own.status(), self.lead(own.status()));
        let shown = self.on_view(own).map(|session| session.report());
        json!({
            "rival": { "name": self.rival.name(words), "lead": lead.map_or(0, |lead| lead.by) },
            "race": {
                "unit": lead.map(|lead| <&str>::from(lead.unit)),
                "winner": self.finish(status).map(|finish| <&str>::from(finish.winner)),
                "shown": shown,
            },
        })
    }
}
