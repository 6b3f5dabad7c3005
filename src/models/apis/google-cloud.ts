import { type AuthClient, GoogleAuth, OAuth2Client } from "google-auth-library";
import { InputError, messageOf } from "../../core/errors.js";
import type { Access } from "../api.js";

interface GoogleCloud {
  authClient: AuthClient;
  project: string;
  location: string;
}

/** Uses Application Default Credentials, unless `key` gives an access token. */
export async function signIn({ key, env }: Access): Promise<GoogleCloud> {
  const auth = new GoogleAuth({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
  let authClient: AuthClient;
  try {
    authClient = key ? new OAuth2Client({ credentials: { access_token: key } }) : await auth.getClient();
    await authClient.getAccessToken();
  } catch (error) {
    // A syntax error's message would quote the credentials file.
    const cause = error instanceof SyntaxError ? "their file is not JSON" : messageOf(error).split("\n")[0];
    throw new InputError(
      `Cannot sign in to Google Cloud: ${cause}\nRun \`gcloud auth application-default login\`, or set GOOGLE_APPLICATION_CREDENTIALS.`,
    );
  }
  const project =
    env.GOOGLE_CLOUD_PROJECT ||
    env.ANTHROPIC_VERTEX_PROJECT_ID ||
    authClient.projectId ||
    authClient.quotaProjectId;
  if (!project) throw new InputError("vertex needs a Google Cloud project. Set GOOGLE_CLOUD_PROJECT.");
  return { authClient, project, location: env.GOOGLE_CLOUD_LOCATION || env.CLOUD_ML_REGION || "global" };
}
