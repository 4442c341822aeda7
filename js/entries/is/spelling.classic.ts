import { load } from "./spelling.js";

/** `Kvisl.load` stays a splitter's, so this script adds `Kvisl.spelling.is` alone. */
const scope = globalThis as { Kvisl?: { spelling?: object } };
scope.Kvisl = { ...scope.Kvisl, spelling: { ...scope.Kvisl?.spelling, is: { load } } };
