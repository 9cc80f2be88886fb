// Calls the pack's `light`. Inputs 0 to 3 are the atlas's planes, and input 4 is the ground.

fn ground(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_4, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

// Returns the lit layers' share of the pixel, with premultiplied alpha.
fn karakuri_lit(in: KarakuriInstance) -> vec4f {
    let shape = karakuri_texel(karakuri_input_2, in);
    if shape.a <= 0.0 {
        return vec4f(0.0);
    }
    let color = karakuri_texel(karakuri_input_1, in);
    let lean = (shape.xy / shape.a * 255.0 - 128.0) / 127.0;
    let turned = lean.x * in.finish.zw + lean.y * vec2f(-in.finish.w, in.finish.z);
    var p: Lit;
    p.color = min(vec4f(karakuri_straight(color).rgb, color.a / shape.a), vec4f(1.0));
    p.extra = karakuri_texel(karakuri_input_3, in);
    p.paint = in.paint;
    p.pixel = in.pixel;
    p.uv = in.face * 0.5 + 0.5;
    p.position = in.face * in.size.xy;
    p.half_size = in.size.xy;
    p.unit = in.size.z;
    p.normal = vec3f(turned, sqrt(max(1.0 - dot(lean, lean), 0.0)));
    p.kind = select(u32(in.identity.x), WELL, shape.z * 2.0 > shape.a);
    p.role = u32(in.identity.y);
    p.piece = u32(in.identity.z);
    p.seed = in.identity.w;
    p.selected = in.state.x;
    p.hovered = in.state.y;
    p.velocity = in.state.zw;
    let lit = clamp(karakuri_pack_light(p), vec4f(0.0), vec4f(vec3f(KARAKURI_BRIGHTEST), 1.0));
    return vec4f(lit.rgb, 1.0) * lit.a * shape.a;
}

@fragment
fn karakuri_fragment(in: KarakuriInstance) -> @location(0) vec4f {
    return karakuri_finish(karakuri_texel(karakuri_input_0, in) + karakuri_lit(in), in);
}

// Bakes the light. The result is added to the unlit plane, so the figure needs no more lighting.
@fragment
fn karakuri_bake(in: KarakuriInstance) -> @location(0) vec4f {
    return karakuri_lit(in);
}
