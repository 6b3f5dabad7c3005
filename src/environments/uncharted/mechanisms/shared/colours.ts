export const COLOURS = ["red", "orange", "yellow", "green", "blue", "violet", "white", "black"];
