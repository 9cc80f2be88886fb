// What breaks goes up in bubbles, and what spreads is a ring of water.

fn effect(e: Effect) -> vec4f {
    let out = length(e.position);
    let tint = mix(e.color.rgb, SKY, 0.4);
    switch e.role {
        case EFFECT_SHARD, EFFECT_SPARK: {
            let size = select(0.5, 0.9, e.role == EFFECT_SHARD) * (0.55 + 0.45 * e.seed);
            let skin = hump((out / size - 0.85) * 6.0) + 0.2 * f32(out < size * 0.85);
            let glint = hump(length(e.position / size + 0.33) * 4.0);
            return vec4f(tint * skin + glint, 0.6 * skin);
        }
        case EFFECT_RING: {
            let crests = hump((out - 0.82) * 30.0) + 0.5 * hump((out - 0.7) * 30.0) + 0.2 * hump((out - 0.58) * 30.0);
            return vec4f(tint, 0.4) * crests * 0.8;
        }
        case EFFECT_FLASH: {
            let splash = hump((out - 0.2 - 0.6 * sqrt(e.age)) * 9.0) * (1.0 - e.age);
            return vec4f(tint * splash * 0.55, 0.0);
        }
        default: { return e.plain; }
    }
}
