//! A run that a bot plays at a person's pace, and that becomes a house rival's replay.

use super::{
    Game, Medal, MedalTargets, Progress, Random, Setup, Ticks,
    bot::Bot,
    run::{PlayerName, Replay, Run, Step},
};

/// A house rival that ends with no result plays the deal again, up to this many times in all.
const TRIES: u64 = 4;
/// A bot that has not finished after this many turns gives up.
const MOST_TURNS: usize = 40_000;

pub struct Recording<G: Game> {
    run: Run<G>,
    events: Vec<G::Event>,
    /// Decides the bot's slips and hesitations. The game's own chances do not come from it.
    pub random: Random,
}

impl<G: Game> Recording<G> {
    /// Each number of `attempt` gives the bot other luck on the same deal.
    pub fn start(setup: &Setup, attempt: u64) -> Option<Self> {
        let random = Random::new(!setup.seed ^ attempt << 40);
        Some(Self { run: Run::start(setup.clone()).ok()?, events: Vec::new(), random })
    }

    /// Returns the replay of the first attempt that has a result, or else of the last.
    pub fn make(setup: &Setup, play: impl Fn(&mut Self)) -> Option<Replay> {
        let mut replay = None;
        for attempt in 0..TRIES {
            let mut recording = Self::start(setup, attempt)?;
            play(&mut recording);
            if replay.insert(Replay::of(&recording.run, &PlayerName::default())).result.is_some() {
                break;
            }
        }
        replay
    }

    pub fn game(&self) -> &G {
        self.run.game()
    }

    /// Returns the game together with the bot's chances, for a choice that needs both.
    pub fn with_random(&mut self) -> (&G, &mut Random) {
        (self.run.game(), &mut self.random)
    }

    pub fn now(&self) -> Ticks {
        self.run.now()
    }

    pub fn is_finished(&self) -> bool {
        self.run.is_finished()
    }

    /// Takes the action, unless the rules refuse it.
    pub fn act(&mut self, action: G::Action) {
        _ = self.run.take(Step::Act(action), &mut self.events);
        self.events.clear();
    }

    pub fn wait(&mut self, ticks: Ticks) {
        (0..ticks).for_each(|_| self.run.tick(&mut self.events));
        self.events.clear();
    }

    /// Waits from half to one and a half times `mean`.
    pub fn hesitate(&mut self, mean: Ticks) {
        let ticks = mean / 2 + self.random.below(mean);
        self.wait(ticks);
    }

    /// Follows the game's [`Bot`] to the end of the run, and calls `pause` after each turn.
    pub fn follow_plan(&mut self, pause: impl Fn(&mut Self))
    where
        G: Bot,
    {
        let mut plan = Vec::new().into_iter();
        for _ in 0..MOST_TURNS {
            if self.is_finished() {
                return;
            } else if plan.len() == 0 && self.game().phase() == super::Phase::Playing {
                plan = self.game().plan().into_iter();
            }
            plan.next().into_iter().for_each(|action| self.act(action));
            pause(self);
        }
    }

    /// Solves a puzzle of `moves` moves by the game's [`Bot`], at about `pace` for each. On the way
    /// it makes `wrong_turns` moves of `guess`, and takes each of them back.
    pub fn stumble(
        &mut self,
        moves: u32,
        mut wrong_turns: u32,
        pace: Ticks,
        guess: impl Fn(&G, &mut Random) -> Option<G::Action>,
    ) where
        G: Bot,
    {
        // A guess at the last move might win, so all the wrong turns come before it.
        for chances in (0..moves).rev() {
            while chances > 0 && self.random.below(chances - 1 + wrong_turns.max(1)) < wrong_turns {
                let Some(action) = guess(self.run.game(), &mut self.random) else { return };
                self.hesitate(pace / 2);
                self.act(action);
                self.hesitate(pace / 2);
                _ = self.run.take(Step::Undo, &mut self.events);
                wrong_turns -= 1;
            }
            self.hesitate(pace);
            self.game().plan().into_iter().for_each(|action| self.act(action));
        }
    }

    /// Solves a sliding puzzle by a roundabout way of at most `most` moves, each of which takes
    /// about `pace`. `options` lists the legal actions, and `distance` gives the moves still needed.
    pub fn wander(
        &mut self,
        most: u32,
        pace: Ticks,
        options: impl Fn(&G) -> Vec<G::Action>,
        distance: impl Fn(&G) -> Option<u32>,
    ) {
        let moves = |game: &G| game.progress().map_or(0, Progress::number);
        for _ in 0..MOST_TURNS {
            self.hesitate(pace);
            let (game, random) = self.with_random();
            let weigh = |action| {
                let mut after = game.clone();
                after.act(action, &mut Vec::new()).ok()?;
                let left = distance(&after)?;
                Some((moves(&after) + left, left, action))
            };
            let mut ways = Vec::from_iter(options(game).into_iter().filter_map(weigh));
            random.shuffle(&mut ways);
            // Taking a move back costs nothing, so only a move that counts leads further round.
            let counts = |&&(all, left, _): &&(u32, u32, _)| all - left > moves(game);
            let mut onward = ways.iter().filter(counts).filter(|way| way.0 <= most);
            let chosen = match random.below(3) {
                0 => onward.next(),
                _ => onward.min_by_key(|way| way.1),
            };
            let best = || ways.iter().min_by_key(|way| (way.1, way.0));
            let Some(&(.., action)) = chosen.or_else(best) else { return };
            self.act(action);
        }
    }
}

/// Returns the most moves that a medal's rival takes on a puzzle whose shortest solution has
/// `optimum`. Where any solution earns the medal, that is twice as many.
pub fn moves_for(medal: Medal, targets: Option<MedalTargets>, optimum: u32) -> u32 {
    let target = targets.unwrap_or(MedalTargets::from_optimum(optimum)).target(medal);
    target.number().clamp(optimum, 2 * optimum)
}
