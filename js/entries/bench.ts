// No part of the package: the wasm's own exports, with which a benchmark times the network alone.

import { instantiate } from "../instantiate.js";

export const loadBindings = async (): Promise<unknown> => (await instantiate({})).bindings;
