//! Turns each of Maze's events into animation and sound.

use glam::Vec2;

use super::{
    MazeView,
    characters::{self, ENEMY_PAINTS, PLAYER, enemy_key, point_of},
    marks,
    walls::{self, WALLS},
};
use crate::{
    engine::{
        scene::{Figure, Motion, Node, Paint, PlayEventKind, Property, Sound, grouped_digits},
        timeline::{Gear, Tween},
    },
    games::maze::{
        roles,
        rules::{Event, Maze, corridors::Corridor},
    },
    play::{
        celebration::celebrate,
        effects,
        piece::body_key,
        view::{BOARD, View, centre_of, effect_key, vector_of},
    },
    rules::Direction,
};

pub fn reaction(event: Event, game: &Maze) -> Gear {
    let player = point_of(game.player().position());
    let middle = centre_of(game.difficulty().centre());
    let ripple = |at, radius, paint| effects::ripple(BOARD, effect_key(), at, radius, paint);
    let report =
        |kind: PlayEventKind, at, strength, paint| Gear::report(kind.at(at, strength, paint));
    match event {
        Event::DotEaten(cell) => {
            let gulp = Tween::new(PLAYER.part("wheel"), Property::Scale, Motion::Swell)
                .swing(0.14, 1)
                .stretched(0.7);
            let rise = [0, 1, 2, 1][game.dots().count() % 4] + game.multiplier() as u8 - 1;
            Gear::cue(roles::DOT_SOUND.raised(rise))
                .and(gulp.gear().in_background())
                .and(crumbs(centre_of(cell)))
                .and(report(PlayEventKind::Pick, centre_of(cell), 0.12, roles::DOT))
        }
        Event::Powered(cell) => {
            let waves = [(2.6, Paint::Accent), (1.7, roles::FRIGHT)]
                .map(|(radius, paint)| ripple(centre_of(cell), radius, paint));
            Gear::parallel([
                Gear::cue(Sound::Hint),
                Gear::pulse(0.8),
                Gear::stagger(0.1, waves),
                report(PlayEventKind::Blast, centre_of(cell), 0.8, roles::FRIGHT),
            ])
        }
        Event::PowerFading => Gear::cue(Sound::Warn),
        Event::PowerEnded => Gear::cue(Sound::Deselect),
        Event::EnemyEaten { enemy, at, bounty } => feast(enemy, point_of(at), bounty, game),
        Event::EnemyWoke { enemy } => {
            let home = point_of(game.enemies()[enemy].position());
            let start = effects::hop(enemy_key(enemy)).in_background();
            Gear::parallel([
                Gear::cue(Sound::Select),
                start,
                ripple(home, 0.8, ENEMY_PAINTS[enemy]),
            ])
        }
        Event::Multiplied { multiplier } => {
            let figure =
                Figure::new(effects::caption(&format!("×{multiplier}"), 0.5, Paint::Accent));
            // The multiplier appears at the frame's side, since points use its top and bottom.
            let tray = MazeView::tray(game);
            let place = Vec2::new(tray.inside().min.x - 0.3, tray.centre().y);
            let shout = effects::floating(BOARD, effect_key(), place, figure);
            Gear::cue(Sound::Chime.raised(multiplier as u8)).and(shout)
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
        Event::Caught { enemy } => downfall(player, enemy),
        Event::StageCleared { bonus } => Gear::parallel([
            Gear::cue(Sound::Clear),
            Gear::pulse(1.0),
            effects::confetti(BOARD, effect_key(), middle, middle.max_element() + 0.6),
            points(bonus, player, game),
            effects::hop(PLAYER),
            report(PlayEventKind::Win, player, 1.0, Paint::Accent),
        ]),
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
    let actors = (0..game.enemies().len()).map(enemy_key).chain([PLAYER]);
    Gear::parallel([
        Tween::new(WALLS, Property::Opacity, Motion::Fade).starting(0.0).stretched(1.5).gear(),
        Gear::parallel(game.dots().map(spread)),
        Gear::parallel(actors.map(effects::pop_in)),
        effects::ripple(BOARD, effect_key(), middle, 1.2, roles::PLAYER),
    ])
}

/// Returns a place for text on the frame near `at`, where it hides no wall or character.
fn on_frame(at: Vec2, game: &Maze) -> Vec2 {
    let tray = MazeView::tray(game);
    let edges = tray.inside().grown(0.22);
    let y = if at.y > tray.centre().y { edges.max.y + 0.15 } else { edges.min.y };
    Vec2::new(at.x.clamp(edges.min.x + 1.2, edges.max.x - 1.2), y)
}

fn points(points: u32, at: Vec2, game: &Maze) -> Gear {
    let text = format!("+{}", grouped_digits(points));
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
        Gear::cue(Sound::Sum.raised(place_in_chain as u8)),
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
        effects::ripple(BOARD, effect_key(), at, 1.1, ENEMY_PAINTS[enemy]),
        effects::sparks(BOARD, effect_key(), at, 1.4, 16),
        points(bounty, at, game),
    ])
}

/// The player knocks on the wall that is in the way of a turn.
pub fn bump(way: Direction, game: &Maze) -> Gear {
    let at = point_of(game.player().position()) + vector_of(way) / 2.0;
    Gear::parallel([
        Gear::cue(Sound::Refuse),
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
        Gear::cue(roles::SHUT_OUT_SOUND.raised((game.shut_outs().min(4) - 1) as u8)),
        Gear::pulse(0.7),
        Gear::effect(BOARD, walls::blaze(key, wall).order(5), blaze),
        effects::shake(body_key(enemy_key(enemy)), away * 2.5).in_background(),
        effects::ripple(BOARD, effect_key(), at, 0.9, paint),
        effects::sparks(BOARD, effect_key(), at, 1.1, 14),
        Gear::report(PlayEventKind::Match.at(at, 0.6, paint)),
        Gear::parallel(scoring),
    ])
}

/// The caught player spins loose and flies apart.
fn downfall(at: Vec2, enemy: usize) -> Gear {
    let tween = |property| Tween::new(body_key(PLAYER), property, Motion::Flourish);
    let swell = tween(Property::Scale).starting(1.0).to(1.7).stretched(0.45).gear();
    let shards = effects::sparks(BOARD, effect_key(), at, 1.9, 30).and(effects::ripple(
        BOARD,
        effect_key(),
        at,
        1.6,
        roles::PLAYER,
    ));
    Gear::parallel([
        Gear::cue(roles::CAUGHT_SOUND),
        Gear::pulse(1.0),
        swell.then(shards.and(tween(Property::Scale).stretched(0.7))),
        tween(Property::Rotation).to(9.0).stretched(1.15).gear(),
        effects::ripple(BOARD, effect_key(), at, 0.9, Paint::Warning),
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
