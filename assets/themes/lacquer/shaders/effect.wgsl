// Rings, beams, flashes and auras, each with its own bloom. Particles keep their sprites.

// Returns light of a colour, as strong as `heat`. The light partly covers what lies under it, so
// that many lights together keep their own colours instead of adding up to white.
fn burn(color: vec3f, heat: f32) -> vec4f {
    let pale = 1.0 - color;
    let fire = 1.0 - pale * pale * vec3f(0.1, 0.16, 0.3);
    let amount = saturate(heat);
    return vec4f(mix(color, fire, saturate(heat * 0.85 - 0.55)) * amount, amount * (0.15 + 0.6 * amount));
}

// Returns 1 at 0, and falls away slowly on both sides.
fn bloom(x: f32) -> f32 {
    return 1.0 / (1.0 + x * x);
}

// Returns the heat of a beam or a bolt, which has two threads that wind round its core.
fn streak(e: Effect, wander: f32) -> f32 {
    let p = e.position;
    let is_bolt = e.role == EFFECT_BOLT;
    let y = p.y - select(0.0, wander * (1.0 - p.x * p.x), is_bolt);
    let turn = fract(p.x * 6.0 - e.age * 3.0);
    let threads = bloom((abs(p.y) - turn * (1.0 - turn) * (0.8 + wander)) / 0.018);
    let heat = 1.5 * bloom(y / 0.06) + 0.75 * bloom(y / 0.28) + 1.1 * threads;
    return heat * lacquer_bell(p.y) * saturate((1.0 - abs(p.x)) * select(4.0, 12.0, is_bolt));
}

// A software adapter runs every branch for every pixel, so the roles share one noise and one burn.
fn effect(e: Effect) -> vec4f {
    let p = e.position;
    let radius = sqrt(dot(p, p) + 1e-8);
    let way = p / radius;
    let left = saturate(1.0 - radius);
    let is_streak = e.role == EFFECT_BEAM || e.role == EFFECT_BOLT;
    let around = select(way * 8.0, way * 3.2 + p * 1.5 + vec2f(0.0, frame.time * 1.5), e.role == EFFECT_AURA);
    let rays = lacquer_noise(select(around, vec2f(p.x * 10.0, e.age * 3.0), is_streak) + e.seed * 40.0 + 20.0);

    var color = e.color.rgb;
    var heat = left * left * 1.5;
    var gain = 1.0;
    if is_streak {
        heat = streak(e, rays - 0.5);
    } else if e.role == EFFECT_RING {
        let outside = radius * 1.2 - 1.0;
        let wake = bloom(outside / select(0.05 + 0.13 * rays, 0.04, outside > 0.0));
        heat = (1.5 * bloom(outside / 0.017) + 0.7 * wake) * saturate(min(left * 8.0, radius * 2.5 - 0.75));
        // The game fades a ring from the start. This keeps it bright until it is wide.
        gain += 2.2 * e.age;
    } else if e.role == EFFECT_FLASH {
        let reach = saturate(1.0 - radius / (0.6 + 0.4 * e.age));
        heat = (reach * reach * (0.5 + 5.0 * rays * rays * rays) + 1.7 * bloom(radius / 0.13) * left) * (1.0 - e.age * e.age);
    } else if e.role == EFFECT_AURA {
        heat = lacquer_ramp(0.0, 0.7, left) * (0.5 + 0.9 * rays);
        // The aura behind the prism takes every colour.
        let spectrum = saturate(0.5 + way.x * vec3f(0.8, -0.4, -0.4) + way.y * vec3f(0.0, 0.7, -0.7));
        color = select(color, spectrum, lacquer_is(e.color, palette.spark));
    }
    let is_particle = e.role == EFFECT_SPARK || e.role == EFFECT_CONFETTI || e.role == EFFECT_SHARD;
    let sprite = e.plain * f32(is_particle || e.role == EFFECT_FLASH);
    return sprite + burn(color, heat) * select(gain * (1.0 - sprite.a), 0.0, is_particle);
}
