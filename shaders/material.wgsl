// Calls the pack's `material`, which can read the figure's art and bake for `light`.

struct KarakuriBaked {
    normal: vec3f,
    extra: vec4f,
}

var<private> baked: KarakuriBaked;

fn sprite_color(position: vec2f) -> vec4f {
    return karakuri_sprite(position);
}

fn sprite_depth(position: vec2f) -> f32 {
    return karakuri_depths(position).x;
}

fn edge_at(position: vec2f) -> vec3f {
    return karakuri_edge(position);
}

fn from_centre(position: vec2f) -> vec2f {
    return karakuri_centre + position;
}

fn lettering_depth(position: vec2f) -> f32 {
    return karakuri_depths(position).y;
}

fn karakuri_material(in: KarakuriFragment, surface: Surface, normal: vec3f) -> KarakuriShaded {
    var s = surface;
    s.role = u32(in.art.z);
    s.piece = u32(in.art.w);
    s.has_sprite = in.sprite.x > 0.0 && s.kind != FLAT && s.kind != LABEL;
    baked = KarakuriBaked(normal / length(normal), vec4f(0.0));
    let color = karakuri_pack_material(s);
    return KarakuriShaded(color, baked.normal, baked.extra);
}
