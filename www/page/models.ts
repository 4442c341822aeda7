// Each model is loaded when it is first needed, and then shared.

type Loader<Model> = () => Promise<Model>;

const loads = new Map<Loader<unknown>, Promise<unknown>>();

/** A load that failed is tried afresh by the next call. */
export function loadOnce<Model>(load: Loader<Model>): Promise<Model> {
  const model = (loads.get(load) as Promise<Model> | undefined) ?? load();
  loads.set(load, model);
  model.catch(() => loads.delete(load));
  return model;
}

/** True if the model is at hand or on its way. */
export function isRequested(load: Loader<unknown>): boolean {
  return loads.has(load);
}
