// Every shape has its own flat colour. A facet is paler the more it faces the upper left.

fn material(s: Surface) -> vec4f {
    let lean = select(0.0, dot(s.normal, vec2f(-0.15, -0.25)), s.kind == FACET);
    return vec4f(s.color.rgb * (1.0 + lean), s.color.a);
}
