// Calls the pack's `effect`.

@fragment
fn karakuri_fragment(in: KarakuriInstance) -> @location(0) vec4f {
    var e: Effect;
    e.role = u32(in.identity.x);
    e.color = in.paint;
    e.age = in.size.w;
    e.seed = in.identity.w;
    e.pixel = in.pixel;
    e.position = in.face;
    e.half_size = in.size.xy;
    e.plain = karakuri_texel(karakuri_input_0, in);
    return karakuri_finish(clamp(karakuri_pack_effect(e), vec4f(0.0), vec4f(vec3f(KARAKURI_BRIGHTEST), 1.0)), in);
}
