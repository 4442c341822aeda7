import { defineGlobal } from "../classic.js";
import { load } from "./de.js";

defineGlobal("de", load);
