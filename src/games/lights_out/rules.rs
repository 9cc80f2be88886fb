use crate::rules::{
    Cell, Direction, Extent, Game, ModeDef, Outcome, Phase, Random, SetupError, Start, Ticks,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Original,
}

pub const TRAY: Extent = Extent::new(4, 4);

/// A lamp was switched.
#[derive(Debug)]
pub struct Switched(pub Cell);

#[derive(Debug)]
pub struct NoSuchLamp;

#[derive(Clone)]
pub struct LightsOut {
    lit: Vec<bool>,
    presses: u32,
    clock: Ticks,
}

impl LightsOut {
    /// Returns a dark board after these presses. The same presses therefore solve it.
    pub fn after_pressing(cells: &[Cell]) -> Self {
        let mut game = Self { lit: vec![false; TRAY.area()], presses: 0, clock: 0 };
        cells.iter().for_each(|&cell| game.switch_around(cell, &mut Vec::new()));
        game
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.lit[TRAY.index(cell)]
    }

    pub fn presses(&self) -> u32 {
        self.presses
    }

    fn switch_around(&mut self, centre: Cell, events: &mut Vec<Switched>) {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| TRAY.neighbour(centre, way));
        for cell in neighbours.chain([centre]) {
            self.lit[TRAY.index(cell)] ^= true;
            events.push(Switched(cell));
        }
    }
}

impl Game for LightsOut {
    type Mode = Mode;
    type Action = Cell;
    type Event = Switched;
    type Refusal = NoSuchLamp;

    const NAME: &'static str = "lights-out";
    const NUMBER: u8 = 255;
    const MODES: &'static [(Mode, ModeDef)] =
        &[(Mode::Original, ModeDef::new("original", 1000).with_rule_changes(&[2]))];
    const RULES_VERSION: u32 = 2;

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        let presses = if start.rules == 1 { 3 } else { 5 };
        let mut cells: Vec<_> = TRAY.cells().collect();
        Random::new(start.seed).shuffle(&mut cells);
        Ok(Self::after_pressing(&cells[..presses]))
    }

    fn act(&mut self, cell: Cell, events: &mut Vec<Switched>) -> Result<(), NoSuchLamp> {
        if !TRAY.contains(cell) {
            return Err(NoSuchLamp);
        }
        self.switch_around(cell, events);
        self.presses += 1;
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<Switched>) {
        self.clock += 1;
    }

    fn phase(&self) -> Phase {
        if self.lit.contains(&true) { Phase::Playing } else { Phase::Won }
    }

    fn outcome(&self) -> Option<Outcome> {
        let solved = Outcome::Solved { moves: self.presses, ticks: self.clock };
        self.phase().is_finished().then_some(solved)
    }
}
