// A fill-in game.
import { Line } from "../line.js";
import { takeMoves } from "../moves.js";
import { Saved } from "../saved.js";
import { state } from "../state.js";
import { Forecast, isAside } from "./forecast.js";
import { takeInput } from "./grid.js";
import { defineWordsOnceWon } from "./grid-meanings.js";
import "./list-meanings.js";

const names = ["entries"];
const saved = new Saved({ purpose: "entries", names, isFresh: !state.entries, upgrade: (entries) => ({ entries }) });

takeInput(() => "touch");
defineWordsOnceWon();
takeMoves({ echo: (moves) => Forecast.echo(moves), isAside, line: new Line(names, saved) });
