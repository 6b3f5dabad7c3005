import { isDatasetInstalled } from "../../src/environments/fiction/dataset.js";

/** Tests of the 25 Infocom games skip without them: `textquests data install` gets them. */
export const hasDataset = isDatasetInstalled();
