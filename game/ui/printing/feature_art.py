"""Each feature on paper: SVG for its hex, which is 40 wide, round 0,0. The shape alone tells which."""

from game.hexes.features import Feature

FEATURE_ART = {
    Feature.TREES: '<path d="M-6-8l5 7h-2.5l4 6h-5.5v3h-2v-3h-5.5l4-6h-2.5zM7-6l4 6h-2l3.5 5h-4.5v3h-2v-3'
    'h-4.5l3.5-5h-2z" fill="#5aa860"/>',
    Feature.ICE: '<path d="M-16 0l5-9h22l5 9l-5 9h-22z" fill="#dcf3ff" stroke="#79a9c4"/>'
    '<path d="M0-7v14M-6-3.5l12 7M-6 3.5l12-7M-2-7l2 2l2-2M-2 7l2-2l2 2" stroke-width=".9"/>',
    Feature.LAVA: '<path d="M-14 4q0-5 6-4h16q6-1 6 4t-14 4t-14-4z" fill="#f58a4c"/>'
    '<path d="M-4 5q-5-5 0-9q0 3 2 3q-1-5 3-8q0 4 4 8q2 4-1 6z" fill="#ffe070"/>',
    Feature.HOUSE: '<path d="M-7 0h14v8h-14z" fill="#fff"/><path d="M-10 0L0-8L10 0z" fill="#d9705f"/>'
    '<path d="M-1.5 8v-5h3v5z" fill="#000"/>',
    Feature.BARREL: '<path d="M-5-7h10q3 7.5 0 15h-10q-3-7.5 0-15z" fill="#ee7a6a"/>'
    '<path d="M-6-4.5h12M-6 5.5h12M0-2.5v4M0 2.7v1.3" stroke-width="1.2"/>',
    Feature.CRATE: '<path d="M-7-6h14v14h-14z" fill="#f0dcae"/><path d="M-4 1h8M0-3v8" stroke-width="2.6"/>',
    Feature.BRIDGE: '<path d="M-15-5h30v12h-30z" fill="#e6c896"/>'
    '<path d="M-10-5v12M-5-5v12M0-5v12M5-5v12M10-5v12"/><path d="M-16-5h32M-16 7h32" stroke-width="1.4"/>',
}
