//! Makes a trial from a seed and a grade. Stored runs depend on every draw and on the search, so
//! neither may change without a new version of the rules.

use std::sync::Arc;

use super::{
    design::{Aim, Design, Pace, Timetable},
    proof,
};
use crate::{
    games::maze::rules::{clockwork, corridors::Corridors},
    rules::{Extent, Grade, Random, Recent, TICKS_PER_SECOND, Ticks},
};

struct Recipe {
    rows: i8,
    enemies: usize,
    enemy_crossing: Ticks,
    aim: Aim,
    /// A trial is kept only if it is proved within this time, and takes over half of it.
    seconds: u32,
}

#[rustfmt::skip]
const RECIPES: [Recipe; 7] = [
    Recipe { rows: 5, enemies: 1, enemy_crossing: 48, aim: Aim::Dots, seconds: 16 },
    Recipe { rows: 5, enemies: 1, enemy_crossing: 42, aim: Aim::ShutOut(3), seconds: 20 },
    Recipe { rows: 5, enemies: 2, enemy_crossing: 48, aim: Aim::Dots, seconds: 17 },
    Recipe { rows: 7, enemies: 2, enemy_crossing: 48, aim: Aim::Dots, seconds: 24 },
    Recipe { rows: 7, enemies: 2, enemy_crossing: 42, aim: Aim::ShutOut(5), seconds: 24 },
    Recipe { rows: 7, enemies: 3, enemy_crossing: 45, aim: Aim::Dots, seconds: 25 },
    Recipe { rows: 7, enemies: 4, enemy_crossing: 42, aim: Aim::Dots, seconds: 26 },
];

/// Returns the time within which every trial of a grade has been proved.
pub fn par(grade: Grade) -> Ticks {
    RECIPES[grade.index()].seconds * TICKS_PER_SECOND
}

pub fn design(seed: u64, grade: Grade) -> Arc<Design> {
    static DESIGNS: Recent<(u64, Grade), Arc<Design>> = Recent::new();
    DESIGNS.get((seed, grade), || {
        let mut random = Random::new(seed ^ u64::from(grade.0) << 56);
        loop {
            let draft = Arc::new(draft(&RECIPES[grade.index()], &mut random));
            if let Some((route, ticks)) = proof::search(draft.clone(), 1, par(grade))
                && ticks > par(grade) / 2
            {
                return Arc::new(Design { route, ..Arc::unwrap_or_clone(draft) });
            }
        }
    })
}

/// Deals a maze whose shifts go back and forth between three layouts, so that they can be learnt.
fn draft(recipe: &Recipe, random: &mut Random) -> Design {
    const MOVING_WALLS: usize = 8;
    let lattice = Extent::new(recipe.rows, 7);
    let stage = Pace { crossings: [20, recipe.enemy_crossing], shift: 39, power: 0 }.on(lattice);
    let first = Corridors::generate(lattice, random);
    let [second, third] = [(); 2].map(|()| clockwork::plan(first, stage, MOVING_WALLS, 0, random));
    let shift = |_, count: usize| [second, first, third, first][count % 4];

    let (player, mut corners) = (stage.centre(), stage.corners());
    random.shuffle(&mut corners);
    let beds = &corners[..recipe.enemies];
    let has_dot = |it: &_| recipe.aim == Aim::Dots && *it != player && !beds.contains(it);
    Design {
        aim: recipe.aim,
        stage,
        player,
        enemies: std::array::from_fn(|enemy| beds.get(enemy).copied()),
        dots: lattice.cells().filter(has_dot).collect(),
        power_dot: None,
        timetable: Timetable::new(first, stage.shift_period, shift),
        route: Vec::new(),
    }
}
