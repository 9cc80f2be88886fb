//! What a stage of the journey asks for.

use super::{
    CascadeStep,
    board::{Board, Fixture, Site},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Gems of this kind, whether they are matched or blasted.
    Gems(u8),
    Leaf,
    Charms,
    Cages,
    Crates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub target: Target,
    /// How many have been collected. The count goes on rising after the goal is met.
    pub got: u32,
    pub of: u32,
}

impl Goal {
    pub fn left(self) -> u32 {
        self.of.saturating_sub(self.got)
    }
}

impl Target {
    /// The targets that lie on the board from the start, and are never replenished.
    pub const PLACED: [Self; 4] = [Self::Leaf, Self::Charms, Self::Cages, Self::Crates];
    const KIND_NAMES: [&str; 6] = ["round", "square", "triangle", "diamond", "hexagon", "star"];

    /// Returns the name that the list of stages, `state` and the ids of messages use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gems(kind) => Self::KIND_NAMES[usize::from(kind)],
            Self::Leaf => "leaf",
            Self::Charms => "charms",
            Self::Cages => "cages",
            Self::Crates => "crates",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let gems = (0..Self::KIND_NAMES.len() as u8).map(Self::Gems);
        gems.chain(Self::PLACED).find(|target| target.name() == name)
    }

    pub fn count_on(self, board: &Board) -> u32 {
        let sites = |has: fn(Site) -> bool| board.sites().filter(|&(_, site)| has(site)).count();
        (match self {
            Self::Gems(kind) => board.gems().filter(|it| it.1.colour() == Some(kind)).count(),
            Self::Charms => board.gems().filter(|it| it.1.is_charm()).count(),
            Self::Leaf => sites(|site| site.has_leaf),
            Self::Cages => sites(|site| site.fixture == Some(Fixture::Cage)),
            Self::Crates => sites(|site| site.fixture.is_some_and(Fixture::is_crate)),
        }) as u32
    }

    /// Returns how many of this target the step collected.
    pub fn met_by(self, step: &CascadeStep) -> u32 {
        let broken = |fixture| step.broken.iter().filter(|it| it.1 == fixture).count();
        (match self {
            Self::Gems(kind) => step.taken().filter(|it| it.1.colour() == Some(kind)).count(),
            Self::Leaf => step.lifted.len(),
            Self::Charms => step.delivered.len(),
            Self::Cages => broken(Fixture::Cage),
            Self::Crates => broken(Fixture::Crate),
        }) as u32
    }
}
