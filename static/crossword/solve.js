// The Solve page: its words say what they mean.
import { defineWordsOnTap } from "./grid-meanings.js";
import "./list-meanings.js";

defineWordsOnTap();
