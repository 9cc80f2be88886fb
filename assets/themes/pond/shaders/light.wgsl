// Glass: it bends the bed under it, gathers the lamp's light on its far side, and mirrors the lamp.

// The `firmness` for `limited` that keeps the glass dark enough for white lettering.
const UNDER_LETTERING = 5.0;

fn light(p: Lit) -> vec4f {
    let lean = p.normal.xy;
    let steep = dot(lean, lean);
    let tint = p.color.rgb;
    let bed = ground(p.pixel - lean * p.unit * (0.7 * params.refraction));
    let brightness = dot(bed, vec3f(0.3, 0.55, 0.25));
    let through = tint * (0.16 + 1.55 * mix(bed, vec3f(brightness), 0.7)) + 0.3 * brightness * brightness;
    var color = mix(tint, through, p.extra.x);
    color = mix(color, tint * 0.64 + bed * 0.55, p.extra.w);

    let to_lamp = normalize(vec3f(frame.lamp.xy - p.pixel, frame.lamp.z * 0.16)).xy;
    let facing = dot(lean, to_lamp);
    let gathered = max(-facing, 0.0) * (1.0 - steep) * 1.5;
    let shade = hump(steep * 2.4 - 1.2) * 0.5 + 0.35 * max(facing, 0.0);
    color = mix(color, color * tint * 0.4, shade) + (tint + 0.12) * gathered * (1.0 - 0.6 * p.extra.w);

    let glow = p.selected + 0.3 * p.hovered;
    color += (tint * 0.42 + palette.accent.rgb * (0.06 + 0.6 * steep)) * glow;
    color = limited(color * (1.0 + 0.45 * p.extra.z), UNDER_LETTERING * p.extra.z);

    let off = lean - to_lamp * 0.62;
    let highlight = saturate(1.6 - dot(off, off) * 45.0) * saturate(steep * 14.0 - 0.7);
    let rim = steep * steep * steep * (0.6 + 0.9 * abs(facing));
    color += SUNLIGHT * highlight * 0.7 + SKY * rim * 0.8;
    return vec4f(mix(tint, color, p.extra.y), p.color.a);
}
