// Signing in with Tripleword (OAuth 2 with PKCE), and calling the API as the player.

export const SERVER = "http://127.0.0.1:8000";

const client = { client_id: "Inbox", redirect_uri: location.origin + location.pathname };
const base64url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
const random = () => base64url(crypto.getRandomValues(new Uint8Array(32)));

export const isSignedIn = () => Boolean(localStorage.token);

// Sends the player to the server's consent page, which sends them back here.
export async function signIn() {
  const [state, verifier] = [random(), random()];
  Object.assign(sessionStorage, { state, verifier });
  const query = new URLSearchParams({
    ...client,
    response_type: "code",
    scope: "play",
    state,
    code_challenge: base64url(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier))),
    code_challenge_method: "S256",
  });
  location.assign(`${SERVER}/oauth/authorize?${query}`);
}

// If the player has just come back with a code, exchanges it for a token.
export async function finishSigningIn() {
  const sent = new URLSearchParams(location.search);
  if (!sent.has("state")) return;
  history.replaceState(null, "", location.pathname);
  if (sent.get("state") !== sessionStorage.state) throw new Error("This page did not ask for that sign-in.");
  if (sent.has("error")) throw new Error("You are not signed in.");
  const { access_token } = await postForm("token", {
    grant_type: "authorization_code",
    code: sent.get("code"),
    code_verifier: sessionStorage.verifier,
  });
  localStorage.token = access_token;
}

export async function signOut() {
  await postForm("revoke", { token: localStorage.token });
  forget();
}

function forget() {
  localStorage.removeItem("token");
  location.replace(location.pathname);
}

async function postForm(endpoint, fields) {
  const body = new URLSearchParams({ ...client, ...fields });
  const reply = await fetch(`${SERVER}/oauth/${endpoint}`, { method: "POST", body });
  const answer = await reply.json();
  if (!reply.ok) throw new Error(answer.error_description ?? answer.detail);
  return answer;
}

// A GET, or with a body a POST.
export async function call(path, body) {
  const reply = await fetch(`${SERVER}/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${localStorage.token}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (reply.status === 401) forget(); // the player has revoked the grant, or it has expired
  const answer = await reply.json();
  if (!reply.ok) throw new Error(answer.detail);
  return answer;
}
