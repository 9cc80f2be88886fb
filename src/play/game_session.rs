//! Joins one game's view to a run: the middle layer that gives every game its tools, its clock and
//! its replays.

mod tools;

use std::{path::Path, time::Duration};

use serde_json::Value;

use self::tools::ShownSolution;
use super::{
    coach::{CoachReport, ReviewCursor},
    dates,
    hud::{Hud, Readouts, Summary},
    session::{Session, SessionStart, Status},
    solver::{Advice, Solver},
    spoken::{Speech, SpokenBoard},
    tick_clock::TickClock,
    timekeeping::{Redraw, Timekeeping},
    tool::Tool,
    tray::Tray,
    view::{ActionOf, AnimationQueue, BoardInput, ViewContext},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node, Sound},
        ui::InputResult,
    },
    rules::{
        Game, Phase, Progress, Setup, Ticks,
        run::{Denied, Playback, PlayerName, Replay, ReplayError, Run, Step},
    },
};

/// A replay may hold thousands of steps in one tick. Above this many, they are not animated.
const MOST_STEPS_SHOWN: usize = 8;

/// A view that has all the companion traits that a session needs.
pub trait GameView: Readouts + Timekeeping + Solver + Speech {}

impl<V: Readouts + Timekeeping + Solver + Speech> GameView for V {}

enum Source<G: Game> {
    Live(Run<G>),
    Recorded(Playback<G>),
}

impl<G: Game> Source<G> {
    fn run(&self) -> &Run<G> {
        match self {
            Self::Live(run) => run,
            Self::Recorded(playback) => playback.run(),
        }
    }
}

pub struct GameSession<V: GameView> {
    source: Source<V::Game>,
    view: V,
    clock: TickClock,
    solution: Option<ShownSolution>,
    /// While the rules show a solution, the run as it was at the start and after each move.
    shown_so_far: Vec<Run<V::Game>>,
    /// A hint was asked for before the solver was ready.
    owes_hint: bool,
    shows_coach: bool,
    /// Whether the log's first step is a mark of assistance that the player did not make.
    began_assisted: bool,
    review: Option<ReviewCursor<V::Game>>,
}

impl<V: GameView> GameSession<V> {
    pub fn open(start: SessionStart) -> Result<Self, ReplayError> {
        let source = match start {
            SessionStart::New(setup) => Source::Live(Run::start(setup)?),
            SessionStart::Resume(replay) => Source::Live(Run::resume(replay)?),
            SessionStart::Watch(replay) => Source::Recorded(Playback::new(replay)?),
        };
        Ok(Self::of(source))
    }

    /// Starts a session on a board that no setup gives, such as a lesson's.
    pub(super) fn prepared(game: V::Game) -> Self {
        Self::of(Source::Live(Run::prepared(Setup::new(V::Game::ID, 0), game)))
    }

    fn of(source: Source<V::Game>) -> Self {
        Self {
            source,
            view: V::default(),
            clock: TickClock::default(),
            solution: None,
            shown_so_far: Vec::new(),
            owes_hint: false,
            shows_coach: false,
            began_assisted: false,
            review: None,
        }
    }

    pub(super) fn game(&self) -> &V::Game {
        self.source.run().game()
    }

    fn take(&mut self, step: Step<ActionOf<V>>, animations: &mut AnimationQueue) {
        let Source::Live(run) = &mut self.source else { return };
        let mut events = Vec::new();
        match (run.take(step, &mut events), step) {
            (Ok(()), _) if !events.is_empty() => {
                animations.play(self.view.react(&events, run.game()))
            }
            (Err(Denied::Refused(refusal)), Step::Act(action)) => {
                animations.play(self.view.refuse(action, refusal, run.game()))
            }
            _ => {}
        }
        self.solution.take_if(|_| run.is_finished());
    }

    fn tick(&mut self, animations: &mut AnimationQueue) {
        let (mut events, steps) = (Vec::new(), self.source.run().log().len());
        match &mut self.source {
            Source::Live(run) => run.tick(&mut events),
            Source::Recorded(playback) => playback.tick(&mut events),
        }
        let run = self.source.run();
        if events.is_empty() {
            animations.gears.extend(self.view.idle(run.game()));
        } else if run.log().len() - steps <= MOST_STEPS_SHOWN {
            // A replay moves on whether or not the picture has caught up.
            animations.hurry |= run.log().len() > steps;
            // The picture also hurries when a clock runs out and ends the run.
            animations.hurry |= run.is_finished();
            animations.play(self.view.react(&events, run.game()));
        }
        self.tick_solution(!events.is_empty(), animations);
    }
}

impl<V: GameView> Session for GameSession<V> {
    fn setup(&self) -> &Setup {
        self.source.run().setup()
    }

    fn status(&self) -> Status {
        let (run, game) = (self.source.run(), self.game());
        Status {
            phase: if self.solution.is_some() { Phase::Solution } else { game.phase() },
            tick: run.now(),
            steps: run.log().len() - usize::from(self.began_assisted),
            moves: match game.progress() {
                Some(Progress::Moves(moves)) => moves,
                _ => (run.log().len() - usize::from(run.is_assisted())) as u32,
            },
            first_move: run.log().iter().find(|it| it.1 != Step::Assist).map(|&(tick, _)| tick),
            outcome: game.outcome(),
            progress: game.progress(),
            secured: game.secured(),
            fewest_moves: game.fewest_moves(),
            reached_level: game.reached_level(),
            idle: run.now() - run.log().last().map_or(0, |&(tick, _)| tick),
            is_assisted: run.is_assisted(),
            hints_assist: V::hints_assist(game),
            is_racing: V::is_racing(game),
            is_timed: V::is_timed(game),
            waits_for_first_move: V::waits_for_first_move(game),
            swipes: V::SWIPES,
        }
    }

    fn replay_since(&self, first: usize, player: &PlayerName) -> Replay {
        Replay::since(first, self.source.run(), player)
    }

    fn begin(&mut self, cache: &Path, animations: &mut AnimationQueue) {
        self.view.prepare(self.source.run().game(), cache);
        let deal = self.view.begin(self.source.run().game());
        animations.gears.extend((!animations.skips_deal).then_some(deal));
    }

    fn input(&mut self, input: BoardInput, animations: &mut AnimationQueue) -> InputResult {
        // A press on the board stops a shown solution and gives the player control.
        let takes_over = matches!(input, BoardInput::Down(_)) && !self.rules_show_solution();
        self.solution.take_if(|_| takes_over);
        if self.solution.is_some()
            || self.source.run().is_finished() && input != BoardInput::Cancel
            || input == BoardInput::Erase && !self.view.has_pick(self.game())
        {
            return InputResult::Ignored;
        }
        if let Some(action) = self.view.input(input, self.source.run().game(), animations) {
            let steps = self.source.run().log().len();
            self.take(Step::Act(action), animations);
            self.owes_hint &= self.source.run().log().len() == steps;
        }
        InputResult::Used
    }

    fn mark_assisted(&mut self) {
        let was_untouched = self.source.run().log().is_empty();
        self.take(Step::Assist, &mut AnimationQueue::default());
        self.began_assisted |= was_untouched && self.source.run().is_assisted();
    }

    fn tools(&self) -> Vec<(Tool, bool)> {
        self.offered_tools()
    }

    fn use_tool(&mut self, tool: Tool, animations: &mut AnimationQueue) {
        self.apply_tool(tool, animations);
    }

    fn advance(&mut self, by: Duration, animations: &mut AnimationQueue) {
        if self.until_tick().is_some() {
            (0..self.clock.advance(by)).for_each(|_| self.tick(animations));
        }
    }

    fn until_tick(&self) -> Option<Duration> {
        let has_stopped = match &self.source {
            Source::Live(_) if self.rules_show_solution() => self.solution.is_some(),
            Source::Live(run) => run.is_finished(),
            Source::Recorded(playback) => playback.is_at_end(),
        };
        (!has_stopped).then(|| self.clock.until(1))
    }

    fn next_change(&self) -> Option<Duration> {
        let next_tick = self.until_tick()?;
        let own = match self.view.redraw(self.game()) {
            Redraw::EveryFrame => Some(Duration::ZERO),
            Redraw::After(ticks) => Some(self.clock.until(ticks)),
            Redraw::Never => None,
        };
        let scripted = match (&self.source, self.solution) {
            (Source::Recorded(_), _) => Some(next_tick),
            (_, Some(ShownSolution::Running(left))) => Some(self.clock.until(left)),
            _ => None,
        };
        own.into_iter().chain(scripted).min()
    }

    fn seek(&mut self, tick: Ticks) -> bool {
        let Source::Recorded(playback) = &mut self.source else { return false };
        playback.seek(tick)
    }

    fn seek_step(&mut self, steps: usize) -> bool {
        let Source::Recorded(playback) = &mut self.source else { return false };
        playback.seek_step(steps)
    }

    fn give_owed_hint(&mut self, animations: &mut AnimationQueue) {
        if std::mem::take(&mut self.owes_hint) {
            self.give_hint(animations);
        }
    }

    fn can_review(&self) -> bool {
        self.view.can_review(self.game())
    }

    fn begin_review(&mut self, cache: &Path) {
        self.view.prepare(self.source.run().game(), cache);
        self.view.prepare_review(self.source.run().game());
    }

    fn coach_report(&self) -> Option<CoachReport> {
        Some(self.view.judge(self.game())?.report)
    }

    fn revisit(&mut self, moves: usize, animations: &mut AnimationQueue) {
        if self.review.is_none() {
            let judged = self.view.judge(self.game());
            self.review = judged.and_then(|judged| {
                ReviewCursor::new(judged.start.as_ref().unwrap_or(self.setup()), judged.moves)
            });
        }
        let Some(review) = &mut self.review else { return };
        let (run, events) = review.go_to(moves);
        // One step forward is animated as it was played. After any other jump the pieces glide.
        if !events.is_empty() {
            animations.play(self.view.react(&events, run.game()));
        } else {
            animations.cue(Sound::Focus);
        }
        let best = match self.view.advise(run.game()) {
            Advice::Best(action) => Some(action),
            Advice::Searching | Advice::Nothing => None,
        };
        self.view.show_hint(best, run.game());
        self.source = Source::Live(run);
    }

    fn tray(&self) -> Tray {
        V::tray(self.game())
    }

    fn describe(&self, words: &Localizer) -> Vec<Node> {
        let context = ViewContext {
            words,
            tick: self.source.run().now(),
            between_ticks: self.clock.between_ticks(),
        };
        self.view.describe(self.game(), &context)
    }

    fn ghost(&self, words: &Localizer, between_ticks: f32) -> Option<Node> {
        V::ghost(self.game(), &ViewContext { words, tick: self.source.run().now(), between_ticks })
    }

    fn effects(&self) -> Vec<Node> {
        V::rehearsal(self.game()).spawned()
    }

    fn intensity(&self) -> f32 {
        let game = self.game();
        if game.phase().is_finished() { 0.0 } else { self.view.intensity(game).clamp(0.0, 1.0) }
    }

    fn pieces(&self) -> Vec<Key> {
        self.view.pieces(self.game())
    }

    fn hud(&self, words: &Localizer) -> Hud {
        let mut hud = self.view.hud(self.game(), words);
        if self.shows_coach {
            hud.readouts.extend(self.view.coach_readout(self.game(), words));
        }
        if let Some(date) = self.setup().daily_date() {
            let detail =
                if hud.subtitle.is_empty() { dates::short(date, words) } else { hud.subtitle };
            hud.subtitle = words.with("daily-subtitle", [("detail", detail.into())]);
        } else if let Some(grade) = self.setup().table().grade() {
            hud.subtitle = words.get(grade.nearest_name());
        }
        if self.solution.is_some() { Hud { tip: words.get("tip-solution"), ..hud } } else { hud }
    }

    fn summary(&self, words: &Localizer) -> Summary {
        self.view.summary(self.game(), words)
    }

    fn report(&self) -> Value {
        let mut report = self.view.report(self.game());
        if let Some(coach) = self.shows_coach.then(|| self.coach_report()).flatten() {
            report["distance"] = coach.distances.last().copied().into();
        }
        report
    }

    fn spoken(&self, words: &Localizer) -> Option<SpokenBoard> {
        self.view.spoken(self.game(), words)
    }
}
