//! What `clockwork` adds to `arcade`: shifts of a few walls, and shutting an enemy out with one.

use super::{
    actor::{Actor, CORRIDOR_LENGTH, Spot},
    corridors::{Corridor, Corridors},
    difficulty::Difficulty,
    walks::Walks,
};
use crate::rules::Random;

/// Only an enemy within this walk of the player can be shut out.
const PURSUIT: i32 = 5 * CORRIDOR_LENGTH;
/// How much a shift must lengthen an enemy's walk to the player to shut that enemy out.
const DETOUR: i32 = 2 * CORRIDOR_LENGTH;

/// Returns a connected maze with no dead end, which has the fixtures of the stage's feature.
pub fn first_maze(stage: Difficulty, random: &mut Random) -> Corridors {
    let [open, shut] = stage.fixtures();
    if open.with(shut) == Corridors::default() {
        return Corridors::generate(stage.lattice, random);
    }
    // This leaves about as many corridors as any other maze has.
    let wanted = stage.lattice.area() * 6 / 5;
    let all = Corridors::from_iter(Corridor::within(stage.lattice)).toggled(shut);
    movable(stage, random).into_iter().fold(all, |maze, corridor| {
        let closes = maze.count() > wanted && can_close(maze, corridor);
        if closes { maze.without(corridor) } else { maze }
    })
}

/// Returns the corridors in which a wall may rise or sink, in a random order.
fn movable(stage: Difficulty, random: &mut Random) -> Vec<Corridor> {
    let [open, shut] = stage.fixtures();
    let fixed = open.with(shut);
    let mut movable =
        Vec::from_iter(Corridor::within(stage.lattice).filter(|&it| !fixed.contains(it)));
    random.shuffle(&mut movable);
    movable
}

/// Returns the maze with `walls` walls raised or sunk, still connected and with no dead end.
///
/// A wall never rises under anyone, which leaves a `surplus` of corridors. So that the maze does
/// not wear away, that many more walls rise than sink.
pub fn plan(
    maze: Corridors,
    stage: Difficulty,
    walls: usize,
    surplus: usize,
    random: &mut Random,
) -> Corridors {
    let (open, shut): (Vec<_>, Vec<_>) =
        movable(stage, random).into_iter().partition(|&it| maze.contains(it));
    let sinking = walls.saturating_sub(surplus).div_ceil(2);
    let (mut planned, mut rising) = (maze, walls - sinking);
    planned.extend(shut.into_iter().take(sinking));
    for corridor in open {
        if rising > 0 && can_close(planned, corridor) {
            planned = planned.without(corridor);
            rising -= 1;
        }
    }
    planned
}

fn can_close(maze: Corridors, corridor @ Corridor(a, b): Corridor) -> bool {
    let rest = maze.without(corridor);
    [a, b].iter().all(|&end| rest.exits(end).count() >= 2)
        && Walks::new(rest, [(a, 0)]).to(b) < Walks::NO_WAY
}

/// Returns, for each enemy, the wall that shuts it out if `before` changes to `after` now.
pub fn barriers(
    [before, after]: [Corridors; 2],
    player: &Actor,
    enemies: &[Actor; 4],
) -> [Option<Corridor>; 4] {
    let [old_walks, new_walks] = [before, after].map(|maze| Walks::new(maze, player.ends()));
    enemies.map(|enemy| {
        let (old, new) = (old_walks.to_actor(&enemy), new_walks.to_actor(&enemy));
        if old > PURSUIT || new < old + DETOUR {
            return None;
        }
        let way_through = |&Corridor(a, b): &Corridor| {
            let onward = |end| Spot::of(end).distance(enemy.position());
            (old_walks.to(a) + onward(b)).min(old_walks.to(b) + onward(a))
        };
        before.iter().filter(|&it| !after.contains(it)).min_by_key(way_through)
    })
}
