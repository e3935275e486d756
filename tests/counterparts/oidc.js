// A certified OpenID provider, with its own sign-in pages. It takes any password. Arguments: port, client, people.
import Provider from "oidc-provider";

const [port, client, people] = process.argv.slice(2).map((each) => JSON.parse(each));
const provider = new Provider(`http://localhost:${port}`, {
  clients: [client],
  claims: { email: ["email", "email_verified"], profile: ["name", "groups"] },
  findAccount: (_, id) => ({ accountId: id, claims: () => ({ sub: id, ...people[id] }) }),
});
// Its pages ask for a font from the internet.
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === "string") context.body = context.body.replace(/@import url\([^)]*\);/g, "");
});
provider.listen(port, "127.0.0.1");
