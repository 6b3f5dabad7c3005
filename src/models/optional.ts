import { InputError } from "../core/errors.js";

/** The clouds' SDKs are optional, because they are large. */
export async function optional<T>(name: string, importing: Promise<T>): Promise<T> {
  try {
    return await importing;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError(
      `This model needs the package ${name}. Run: npm install ${name} (add --global if textquests is global).`,
    );
  }
}
