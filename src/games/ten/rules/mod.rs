//! Ten's rules, for all four modes.

mod events;
pub mod puzzle;
pub mod rush;

pub use self::events::{Action, Event, Refusal, Shift};
use self::{
    puzzle::{Puzzle, board::Board, generator, levels},
    rush::{Chain, Reward},
};
use crate::rules::{
    Cell, Extent, Game, ModeDef, Origin, Outcome, Phase, Progress, Random, SetupError, Start,
    TICKS_PER_SECOND, Ticks,
};

pub const TRAY: Extent = Extent::new(6, 4);
pub const TARGET: u8 = 10;
pub const TIME_LIMIT: Ticks = 30 * TICKS_PER_SECOND;
/// The clock gives warnings during this many of its last ticks.
pub const WARNING: Ticks = 5 * TICKS_PER_SECOND;
pub const INTERLUDE: Ticks = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// No other tile of the run ever has this id.
    pub id: u32,
    pub cell: Cell,
    pub value: u8,
    /// The digit on the back of a flip tile, which only the puzzles have.
    pub back: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Original,
    /// Groups earn time, and tiles drift.
    Rush,
    /// There is no clock.
    Zen,
    /// The player must empty a set board.
    Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ten {
    mode: Mode,
    /// The version of the rules that the run began under.
    rules: u32,
    extent: Extent,
    puzzle: Option<Puzzle>,
    chain: Chain,
    since_drift: Ticks,
    /// Whether new tiles have dropped onto this stage's board.
    was_rescued: bool,
    random: Random,
    next_id: u32,
    tiles: Vec<Tile>,
    picked: Vec<Tile>,
    score: u32,
    stage: u32,
    has_started: bool,
    ticks_left: Ticks,
    interlude: Option<Ticks>,
}

impl Ten {
    fn empty(mode: Mode, extent: Extent, seed: u64) -> Self {
        Self {
            mode,
            rules: Self::RULES_VERSION,
            extent,
            puzzle: None,
            chain: Chain::default(),
            since_drift: 0,
            was_rescued: false,
            random: Random::new(seed),
            next_id: 0,
            tiles: Vec::new(),
            picked: Vec::new(),
            score: 0,
            stage: 1,
            has_started: false,
            ticks_left: TIME_LIMIT,
            interlude: None,
        }
    }

    /// Starts a game with the board's tiles in place of a deal.
    pub fn on_board(mode: Mode, board: Board) -> Self {
        let tile = |((cell, value), id)| Tile { id, cell, value, back: board.back_at(cell) };
        let tiles = Vec::from_iter(board.tiles().zip(0..).map(tile));
        Self {
            puzzle: (mode == Mode::Puzzle).then(|| Puzzle::new(board, None)),
            next_id: tiles.len() as u32,
            tiles,
            ..Self::empty(mode, board.extent(), 0)
        }
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Returns the tiles on the board, oldest first.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        self.tiles.iter().copied().find(|tile| tile.cell == cell)
    }

    /// Returns the picked tiles, in the order in which they were picked.
    pub fn picked(&self) -> &[Tile] {
        &self.picked
    }

    pub fn sum(&self) -> u8 {
        self.picked.iter().map(|tile| tile.value).sum()
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Returns the number of the stage, counted from 1.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// Whether the first pick has started the clock.
    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// Returns `false` in `zen` and `puzzle`, where [`Self::ticks_left`] never changes.
    pub fn has_clock(&self) -> bool {
        matches!(self.mode, Mode::Original | Mode::Rush)
    }

    /// Whether this is a `rush` that must end. Under version 1 of the rules the clock always held
    /// a minute, a cleared board won nothing, and every group scored.
    pub fn has_rising_pressure(&self) -> bool {
        self.mode == Mode::Rush && self.rules >= 2
    }

    /// Whether only pairs score, as in `rush` once new tiles have dropped in. Long groups strand
    /// tiles, whose new partners make long groups again, so scoring them would never end.
    pub fn pays_only_pairs(&self) -> bool {
        self.has_rising_pressure() && self.was_rescued
    }

    /// Returns the most ticks that the clock holds in a stage.
    fn full_clock(&self, stage: u32) -> Ticks {
        if self.has_rising_pressure() { rush::full_clock(stage) } else { rush::FULL_CLOCK }
    }

    pub fn chain(&self) -> Chain {
        self.chain
    }

    pub fn ticks_left(&self) -> Ticks {
        self.ticks_left
    }

    /// Returns the ticks left in the pause after a clear, or `None` outside that pause.
    pub fn interlude(&self) -> Option<Ticks> {
        self.interlude
    }

    fn deal(&mut self) {
        let pair = |_| {
            let value = 1 + self.random.below(u32::from(TARGET) - 1) as u8;
            [value, TARGET - value]
        };
        let values = (0..self.extent.area() / 2).flat_map(pair).collect();
        self.scatter(values);
    }

    /// Puts new tiles into random empty cells. Ids follow reading order, so they betray no pair.
    fn scatter(&mut self, values: Vec<u8>) -> Vec<Tile> {
        let mut empty: Vec<_> =
            self.extent.cells().filter(|&cell| self.tile_at(cell).is_none()).collect();
        self.random.shuffle(&mut empty);
        let mut placed: Vec<_> = empty.into_iter().zip(values).collect();
        placed.sort();
        let tile = |((cell, value), id)| Tile { id, cell, value, back: None };
        let new: Vec<_> = placed.into_iter().zip(self.next_id..).map(tile).collect();
        self.next_id += new.len() as u32;
        self.tiles.extend(&new);
        new
    }

    fn has_group(&self) -> bool {
        // Bit n says that some of the tiles add up to n.
        let sums = self.tiles.iter().fold(1_u32, |sums, tile| sums | sums << tile.value);
        sums >> TARGET & 1 == 1
    }

    fn pick(&mut self, cell: Cell, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let tile = self.tile_at(cell).ok_or(Refusal::NoTile)?;
        self.has_started = true;
        if self.picked.contains(&tile) {
            self.picked.retain(|&other| other != tile);
            events.push(Event::PutBack(tile));
            self.drop_loose_picks(events);
            return Ok(());
        }
        if !self.is_in_reach(cell) {
            return Err(Refusal::OutOfReach);
        }
        self.picked.push(tile);
        events.push(Event::Picked(tile));
        match self.sum() {
            ..TARGET => {}
            TARGET if self.puzzle.is_some() => self.take_touching_group(events),
            TARGET => self.take_group(events),
            _ => events.push(Event::Overshot { tiles: std::mem::take(&mut self.picked) }),
        }
        Ok(())
    }

    fn take_group(&mut self, events: &mut Vec<Event>) {
        let tiles = std::mem::take(&mut self.picked);
        self.tiles.retain(|tile| !tiles.contains(tile));
        let reward = (self.mode == Mode::Rush).then(|| self.reward(tiles.len() as u32));
        self.score = self.score.saturating_add(reward.map_or(1, |reward| reward.points));
        self.ticks_left += reward.map_or(0, |reward| reward.time_won);
        events.push(Event::Summed { tiles });
        events.extend(reward.map(Event::Rewarded));
        if self.tiles.is_empty() {
            self.interlude = Some(INTERLUDE);
            events.push(Event::Cleared);
        } else if !self.has_group() {
            // Every pair has lost a tile by now, so there is room to give each a new partner.
            let partners = self.tiles.iter().map(|tile| TARGET - tile.value).collect();
            events.push(Event::Rescued { tiles: self.scatter(partners) });
            self.was_rescued = true;
        }
    }

    /// Returns what a group of `tiles` tiles wins in `rush`, once it has left the board.
    fn reward(&mut self, tiles: u32) -> Reward {
        let mut reward = Reward::for_group(tiles, self.chain.lengthen());
        if tiles > 2 && self.pays_only_pairs() {
            (reward.points, reward.time_won) = (0, 0);
        }
        if self.tiles.is_empty() && self.has_rising_pressure() {
            reward = reward.with_board(self.stage);
        }
        let room = self.full_clock(self.stage) - self.ticks_left;
        Reward { time_won: reward.time_won.min(room), ..reward }
    }

    fn next_stage(&mut self, events: &mut Vec<Event>) {
        (self.interlude, self.since_drift, self.was_rescued) = (None, 0, false);
        self.ticks_left = self.ticks_left.min(self.full_clock(self.stage + 1));
        if self.ticks_left == 0 {
            return events.push(Event::Over);
        }
        self.stage += 1;
        self.deal();
        events.push(Event::Dealt);
    }

    fn age_rush(&mut self, events: &mut Vec<Event>) {
        events.extend(self.chain.age().then_some(Event::ChainLapsed));
        self.since_drift += 1;
        if rush::drift_period(self.stage) == Some(self.since_drift) {
            self.since_drift = 0;
            let drifts = rush::drift(&mut self.tiles, &self.picked, &mut self.random);
            events.extend((!drifts.is_empty()).then_some(Event::Drifted(drifts)));
        }
    }

    fn count_down(&mut self, events: &mut Vec<Event>) {
        if self.mode == Mode::Rush {
            self.age_rush(events);
        }
        self.ticks_left -= 1;
        if self.ticks_left == 0 {
            self.picked.clear();
            events.push(Event::Over);
        } else if self.ticks_left <= WARNING && self.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event::Warning { seconds_left: self.ticks_left / TICKS_PER_SECOND });
        }
    }
}

impl Game for Ten {
    type Mode = Mode;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    const NAME: &'static str = "ten";
    const NUMBER: u8 = 4;
    /// Version 2 makes every `rush` end, and counts wrong turns in the puzzles.
    const RULES_VERSION: u32 = 2;
    const MODES: &'static [(Mode, ModeDef)] = &[
        (Mode::Original, ModeDef::new("original", 10)),
        (Mode::Rush, ModeDef::new("rush", 11).with_rule_changes(&[2])),
        (Mode::Zen, ModeDef::new("zen", 12).unranked()),
        (
            Mode::Puzzle,
            ModeDef::new("puzzle", 16)
                .with_levels(levels::LEVELS)
                .with_generator()
                .with_rule_changes(&[2]),
        ),
    ];

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        if let Origin::Level(id) = start.origin
            && let Some(level) = levels::level(id)
        {
            let puzzle = Some(Puzzle::new(level.board, Some(level)));
            return Ok(Self {
                puzzle,
                rules: start.rules,
                ..Self::on_board(start.mode, level.board)
            });
        }
        if let Origin::Generated(grade) = start.origin {
            let board = generator::generate(start.seed, grade);
            return Ok(Self { rules: start.rules, ..Self::on_board(start.mode, board) });
        }
        let mut ten = Self { rules: start.rules, ..Self::empty(start.mode, TRAY, start.seed) };
        ten.deal();
        Ok(ten)
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            _ if self.phase() != Phase::Playing => Err(Refusal::NotPlaying),
            Action::Pick(cell) => self.pick(cell, events),
            Action::Group(group) => self.make(group, events),
            Action::TakeBack => self.take_group_back(events),
            Action::Restart => self.restart(events),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if let Some(puzzle) = self.puzzle.as_mut().filter(|_| !self.tiles.is_empty()) {
            puzzle.clock = puzzle.clock.saturating_add(1);
        }
        match self.interlude {
            Some(1) => self.next_stage(events),
            Some(left) => self.interlude = Some(left - 1),
            None if self.has_clock() && self.has_started && self.ticks_left > 0 => {
                self.count_down(events)
            }
            None => {}
        }
    }

    fn phase(&self) -> Phase {
        match self.interlude {
            Some(_) => Phase::Interlude,
            None if self.ticks_left == 0 => Phase::Over,
            None if self.tiles.is_empty() => Phase::Won,
            None => Phase::Playing,
        }
    }

    fn progress(&self) -> Option<Progress> {
        Some(self.moves().map_or(Progress::Score(self.score), Progress::Moves))
    }

    fn fewest_moves(&self) -> Option<Progress> {
        Some(Progress::Moves(self.moves()? + self.puzzle()?.groups_left()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.phase().is_finished().then_some(match self.moves().zip(self.puzzle()) {
            Some((moves, puzzle)) => Outcome::Solved { moves, ticks: puzzle.clock },
            None => Outcome::Score { score: self.score },
        })
    }

    fn take_back(&self) -> Option<(Action, Action)> {
        self.last_move()
    }
}
