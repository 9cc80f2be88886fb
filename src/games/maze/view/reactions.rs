//! Turns each of Maze's events into animation and sound.

use glam::Vec2;

use super::{
    MazeView,
    characters::{self, ENEMY_PAINTS, PLAYER, enemy_key, point_of},
    hero, marks, pulse,
    walls::{self, WALLS},
};
use crate::{
    engine::{
        scene::{Cue, Figure, Motion, Node, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::maze::{
        roles,
        rules::{Event, Maze, corridors::Corridor},
    },
    play::{
        celebration::{celebrate, light_frame},
        effects,
        piece::body_key,
        view::{BOARD, View, centre_of, effect_key, vector_of},
    },
    rules::Direction,
};

pub fn reaction(event: Event, game: &Maze) -> Gear {
    let player = point_of(game.player().position());
    let middle = centre_of(game.difficulty().centre());
    let cue_at = |cue: Cue, at: Vec2| Gear::cue(cue.in_column(at.x, game.lattice().cols));
    let report =
        |kind: PlayEventKind, at, strength, paint| Gear::report(kind.at(at, strength, paint));
    match event {
        Event::DotEaten(cell) => {
            let gulp = Tween::new(hero::WHEEL, Property::Scale, Motion::Swell)
                .swing(0.14, 1)
                .stretched(0.7);
            let rise = [0, 1, 2, 1][game.dots().count() % 4] + game.multiplier() as u8 - 1;
            cue_at(roles::DOT_SOUND.raised(rise), player)
                .and(gulp.gear().in_background())
                .and(crumbs(centre_of(cell)))
                .and(report(PlayEventKind::Pick, centre_of(cell), 0.12, roles::DOT))
        }
        Event::Powered(cell) => Gear::parallel([
            Gear::cue(Sound::Hint),
            Gear::pulse(0.8),
            light_frame(MazeView::tray(game), roles::FRIGHT),
            effects::sparks(BOARD, effect_key(), centre_of(cell), 1.6, 20),
            report(PlayEventKind::Blast, centre_of(cell), 0.8, roles::FRIGHT),
        ]),
        Event::PowerFading => Gear::cue(Sound::Warn),
        Event::PowerEnded => Gear::cue(Sound::Deselect),
        Event::EnemyEaten { enemy, at, bounty } => feast(enemy, point_of(at), bounty, game),
        Event::EnemyWoke { enemy } => {
            let home = point_of(game.enemies()[enemy].position());
            let start = effects::hop(enemy_key(enemy)).in_background();
            Gear::parallel([
                cue_at(Sound::Select.into(), home),
                start,
                effects::glow(BOARD, effect_key(), home, ENEMY_PAINTS[enemy]),
            ])
        }
        Event::Multiplied { multiplier } => {
            let figure =
                Figure::new(effects::caption(&format!("×{multiplier}"), 0.5, Paint::Accent));
            // The multiplier appears at the frame's side, since points use its top and bottom.
            let tray = MazeView::tray(game);
            let place = Vec2::new(tray.inside().min.x - 0.3, tray.centre().y);
            let shout = effects::floating(BOARD, effect_key(), place, figure);
            Gear::cue(Sound::Chime.raised(multiplier as u8)).and(shout).and(pulse::surge(game))
        }
        Event::RunBroken => Gear::cue(Sound::Deselect),
        Event::ShiftComing => Gear::cue(Sound::Focus).and(walls::warning(game)),
        Event::Shifted => Gear::parallel([
            Gear::cue(roles::SHIFT_SOUND),
            Gear::pulse(0.4),
            walls::shift(game),
            report(PlayEventKind::Move, middle, 0.4, roles::WALL_TOP),
        ]),
        Event::ShutOut { enemy, wall, points } => shut_out(enemy, wall, points, game),
        Event::Caught { enemy } => {
            cue_at(roles::CAUGHT_SOUND.into(), player).and(downfall(player, enemy))
        }
        Event::Missed => Gear::parallel([
            cue_at(Sound::Miss.into(), player),
            effects::shake(body_key(PLAYER), Vec2::X).in_background(),
            light_frame(MazeView::tray(game), Paint::Warning),
            report(PlayEventKind::Refusal, player, 0.6, Paint::Warning),
        ]),
        Event::TimeShort => Gear::cue(Sound::Warn),
        Event::StageCleared { bonus } => triumph(player, game).and(points(bonus, player, game)),
        Event::Respawned => Gear::cue(Sound::Deal).and(entrance(game)),
        Event::Over => Gear::cue(Sound::Over).after(0.7),
    }
}

/// The maze fades in, and its dots appear from the middle outwards.
pub fn entrance(game: &Maze) -> Gear {
    let middle = centre_of(game.difficulty().centre());
    let spread = |cell| {
        let appear =
            Tween::new(marks::dot_key(cell), Property::Opacity, Motion::Fade).starting(0.0);
        appear.gear().after(centre_of(cell).distance(middle) * 0.05)
    };
    let actors = characters::present(game).map(enemy_key).chain([PLAYER]);
    Gear::parallel([
        Tween::new(WALLS, Property::Opacity, Motion::Fade).starting(0.0).stretched(1.5).gear(),
        Gear::parallel(game.dots().map(spread)),
        Gear::parallel(actors.map(effects::pop_in)),
    ])
}

/// Returns a place for text on the frame near `at`, where it hides no wall or character.
fn on_frame(at: Vec2, game: &Maze) -> Vec2 {
    let tray = MazeView::tray(game);
    // The frame nearly touches the top of the window, and the text drifts upwards.
    let edges = tray.inside();
    let y = if at.y > tray.centre().y { edges.max.y + 0.1 } else { edges.min.y + 0.2 };
    Vec2::new(at.x.clamp(edges.min.x + 1.2, edges.max.x - 1.2), y)
}

fn points(points: u32, at: Vec2, game: &Maze) -> Gear {
    let text = format!("+{points}");
    effects::floating_text(BOARD, effect_key(), on_frame(at, game), &text, 0.5)
}

/// The enemy bursts, and what is left of it flies home.
fn feast(enemy: usize, at: Vec2, bounty: u32, game: &Maze) -> Gear {
    let (key, home) = (effect_key(), point_of(game.enemies()[enemy].position()));
    let fly = |property, to: Vec2| Tween::new(key, property, Motion::Flourish).to(to);
    let flight = [fly(Property::Position, home), fly(Property::Scale, Vec2::splat(0.4))];
    let arrival = Gear::sequence([
        Tween::new(enemy_key(enemy), Property::Scale, Motion::Flourish)
            .starting(0.0)
            .to(0.0)
            .gear(),
        effects::pop_in(enemy_key(enemy)),
    ]);
    let place_in_chain = (bounty / 100).ilog2();
    Gear::parallel([
        Gear::cue(Sound::Sum.raised(place_in_chain as u8).in_column(at.x, game.lattice().cols)),
        celebrate(place_in_chain, at, Paint::Accent, MazeView::tray(game)),
        Gear::pulse(0.7),
        Gear::effect(
            BOARD,
            characters::wisp(key, enemy).at(at).opacity(0.7),
            Gear::parallel(flight),
        ),
        arrival,
        Gear::report(PlayEventKind::Match.at(at, 0.7, ENEMY_PAINTS[enemy])),
        effects::shatter(BOARD, effect_key(), at, ENEMY_PAINTS[enemy], 8),
        effects::sparks(BOARD, effect_key(), at, 1.4, 16),
        points(bounty, at, game),
    ])
}

/// The player knocks on the wall that is in the way of a turn.
pub fn bump(way: Direction, game: &Maze) -> Gear {
    let at = point_of(game.player().position()) + vector_of(way) / 2.0;
    Gear::parallel([
        Gear::cue(Sound::Refuse.in_column(at.x, game.lattice().cols)),
        effects::shake(body_key(PLAYER), vector_of(way)).in_background(),
        Gear::report(PlayEventKind::Refusal.at(at, 0.3, roles::PLAYER)),
    ])
}

/// The wall slams up in a blaze, and the enemy reels from it.
fn shut_out(enemy: usize, wall: Corridor, score: u32, game: &Maze) -> Gear {
    let (key, at, paint) = (effect_key(), walls::middle_of(wall), ENEMY_PAINTS[enemy]);
    let blaze = Gear::sequence([
        Tween::new(key, Property::Scale, Motion::Pop).starting(2.2).gear(),
        Tween::new(key, Property::Opacity, Motion::Flourish).to(0.0).gear(),
    ]);
    let away = (point_of(game.enemies()[enemy].position()) - at).normalize_or_zero();
    let scoring = (score > 0).then(|| {
        let level = game.shut_outs();
        celebrate(level, at, Paint::Accent, MazeView::tray(game)).and(points(score, at, game))
    });
    Gear::parallel([
        Gear::cue(
            roles::SHUT_OUT_SOUND
                .raised((game.shut_outs().clamp(1, 4) - 1) as u8)
                .in_column(at.x, game.lattice().cols),
        ),
        Gear::pulse(0.7),
        Gear::effect(BOARD, walls::blaze(key, wall).order(5), blaze),
        effects::shake(body_key(enemy_key(enemy)), away * 2.5).in_background(),
        effects::sparks(BOARD, effect_key(), at, 1.1, 14),
        Gear::report(PlayEventKind::Match.at(at, 0.6, paint)),
        Gear::parallel(scoring),
    ])
}

/// The player leaps for joy, and a wave runs out that sinks the walls and snuffs out the enemies.
fn triumph(at: Vec2, game: &Maze) -> Gear {
    /// The time that the wave takes to cross a cell, in seconds.
    const PACE: f32 = 0.09;
    let snuff = |index| {
        let (key, place) = (enemy_key(index), point_of(game.enemies()[index].position()));
        let tween = |property| Tween::new(key, property, Motion::Swell);
        Gear::parallel([
            tween(Property::Opacity).starting(1.0).steadily().gear(),
            tween(Property::Scale).to(Vec2::new(0.2, 1.7)).gear().ornamental(),
            effects::sparks(BOARD, effect_key(), place, 0.9, 10),
            Gear::cue(Sound::Pick.raised(2 * index as u8).in_column(place.x, game.lattice().cols)),
        ])
        .after(place.distance(at) * PACE)
    };
    let tween = |key, property| Tween::new(key, property, Motion::Flourish).stretched(1.8);
    let dance = [
        tween(body_key(PLAYER), Property::Nudge).swing(Vec2::NEG_Y * 0.45, 3).steadily(),
        tween(body_key(PLAYER), Property::Scale).swing(0.3, 1),
        tween(hero::WHEEL, Property::Rotation).starting(-12.0),
    ];
    Gear::parallel([
        Gear::cue(Sound::Clear),
        Gear::pulse(1.0),
        Gear::parallel(dance).ornamental(),
        walls::sink_all(game, at, PACE),
        Gear::parallel(characters::present(game).map(snuff)),
        effects::sparks(BOARD, effect_key(), at, 2.2, 28),
        light_frame(MazeView::tray(game), Paint::Accent).after(0.7),
        Gear::report(PlayEventKind::Win.at(at, 1.0, Paint::Accent)),
    ])
}

/// The caught player is knocked into the air, sheds its teeth, and wobbles to rest.
fn downfall(at: Vec2, enemy: usize) -> Gear {
    let tween = |property| Tween::new(body_key(PLAYER), property, Motion::Swell).stretched(1.8);
    let toss = [
        tween(Property::Nudge).swing(Vec2::NEG_Y * 0.5, 1).steadily(),
        tween(Property::Scale).swing(0.3, 1).steadily(),
        tween(Property::Rotation).starting(-6.0),
    ];
    let wobble = tween(Property::Rotation).shake(0.6).steadily().stretched(2.6);
    Gear::parallel([
        Gear::pulse(1.0),
        Gear::parallel(toss).then(wobble).ornamental(),
        hero::shed_teeth(at),
        effects::sparks(BOARD, effect_key(), at, 1.2, 10),
        effects::shake(BOARD, Vec2::X * 1.2),
        effects::hop(enemy_key(enemy)),
        Gear::report(PlayEventKind::Loss.at(at, 1.0, Paint::Warning)),
    ])
}

/// An eaten dot flares. The flare ends before the next dot is eaten, so the timeline can rest.
fn crumbs(at: Vec2) -> Gear {
    let key = effect_key();
    let flare = |property, to: f32| Tween::new(key, property, Motion::Swell).to(to).stretched(0.8);
    let node = Node::figure(key, marks::DOT.clone()).at(at).order(2);
    Gear::effect(
        BOARD,
        node,
        Gear::parallel([flare(Property::Scale, 4.0), flare(Property::Opacity, 0.0)]),
    )
}
