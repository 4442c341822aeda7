import { defineGlobal } from "../classic.js";
import { load } from "./is.js";

defineGlobal("is", load);
