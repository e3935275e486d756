// Auth0's SAML identity provider, behind a sign-in page that takes any password. Arguments: port, keys, ours, people.
import express from "express";
import samlp from "samlp";

const [port, [key, cert], { entityId, replyUrl }, people] = process.argv.slice(2).map((each) => JSON.parse(each));
const nameIdentifierFormat = "urn:oasis:names:tc:SAML:2.0:nameid-format:persistent";
const provider = { issuer: "urn:example:idp", key, cert };
let signedIn;

function signIn(request, response, next) {
  signedIn ??= request.body?.username;
  if (signedIn) return next();
  response.send('<form method="post"><input id="username" name="username"><input id="password"><button>Go</button>');
}

const answer = samlp.auth({
  ...provider,
  audience: entityId,
  destination: replyUrl,
  recipient: replyUrl,
  signResponse: true,
  getUserFromRequest: () => signedIn,
  profileMapper: (name) => ({
    getClaims: () => people[name],
    getNameIdentifier: () => ({ nameIdentifier: `id-of-${name}`, nameIdentifierFormat }),
  }),
  // A request must come from the application that it knows, and name its reply URL.
  getPostURL(_audience, asked, _request, done) {
    const issuer = asked?.getElementsByTagNameNS("urn:oasis:names:tc:SAML:2.0:assertion", "Issuer")[0].textContent;
    const wanted = asked?.documentElement.getAttribute("AssertionConsumerServiceURL");
    done(null, !asked || (issuer === entityId && wanted === replyUrl) ? replyUrl : null);
  },
});

express()
  .get("/metadata", samlp.metadata({ ...provider, redirectEndpointPath: "/sso", postEndpointPath: "/sso" }))
  .all("/sso", express.urlencoded(), signIn, answer)
  .listen(port, "127.0.0.1");
