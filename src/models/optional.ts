import { InputError } from "../core/errors.js";

/** Awaits the import of a cloud's SDK, which is too large to install for everyone. */
export async function optional<T>(name: string, importing: Promise<T>): Promise<T> {
  try {
    return await importing;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError(
      `This model needs the package ${name}. Install it beside textquests: npm install ${name} (with --global, if textquests is).`,
    );
  }
}
