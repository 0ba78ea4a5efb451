var L=/\{(\w+)(?::([^{}]*))?\}/g,nt=/`[^`]*`|\$[^$]*\$|(?<![\w.,])(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+)(?![.,]?\d)/g,W=globalThis,rt={language:void 0,said:new Map,sent:{},followers:new Set};W.
tableoddsWords??=rt;var i=W.tableoddsWords;function x(t={},e={}){for(let[n,r]of Object.entries(e))i.sent[n]={...i.sent[n],...r};for(let[n,r]of Object.entries(t))i.said.delete(n),i.said.set(n,r);for(let n of i.
said.keys())if(i.said.size<=2e4||!i.said.delete(n))break}function g(t,e){let n=Object.fromEntries(Object.entries(e).map(([s,o])=>[s,String(o??"")])),r=t.replace(L,(s,o)=>n[o]??"");return Object.values(
n).includes(r)||x({[r]:{"":t,...n}}),r}var S=(t,e)=>Object.hasOwn(t,e)?t[e]:void 0;function M(t,e=""){let n=e.match(/^[−-]?[\d,]*\d([./]\d+)?/);if(!n)return S(t.genders,e.toLowerCase().replace(/^(an?|the) /,""))??0;let r=n[1]?2:Number(n[0].
replace(/\D/g,""));return t.plurals[r<200?r:100+r%100]??0}var D=({words:t,locale:e},n)=>S(i.sent[e.split("-")[0]??""]??{},n)??S(t,n);function m(t,e){let n=D(t,e);if(n!==void 0)return typeof n=="string"?
n:n[0];let r=e.charAt(0).toLowerCase()+e.slice(1),s=r===e?void 0:m(t,r);return s&&s.charAt(0).toUpperCase()+s.slice(1)}function st(t,e){let[,n="",r="",s]=e.match(/^(\p{Lu}[\p{L} ]*?)( \d+)?(?:: (.+))?$/u)??
[],o=m(t,n);return o&&o+r+(s?`: ${m(t,s)??s}`:"")}var ot=(t,e)=>t.slice(0,e).split("`").length%2===0;function E(t,e){let n=i.said.get(e);if(!n){let c=e.trim();return c!==e?c?e.replace(c,()=>E(t,c)):e:
m(t,c)??st(t,c)??e}let r=n[""]??"",s=D(t,r);if(s===void 0&&/\p{L}{2}|^[Aa] |'s/u.test(r.replace(L,"")))return m(t,e)??e;let a=((typeof s=="object"?s[M(t,n.count)]:s)??r).replace(L,(c,p,w,v,f)=>Object.
hasOwn(n,p)?w===void 0?ot(f,v)?n[p]??"":E(t,n[p]??""):w.split("|")[M(t,n[p])]??"":c),l=e===e.trim()?a.trim():a;return"_small"in n&&/^\p{Ll}/u.test(e)?l.charAt(0).toLowerCase()+l.slice(1):/^\p{Lu}/u.test(
e)?l.replace(/(?<=^[¿¡]?)\p{Ll}/u,c=>c.toUpperCase()):l}function O(t,e){let n=new Intl.NumberFormat(e).formatToParts(123456.7),r=o=>n.find(a=>a.type===o)?.value??"",s={",":r("group"),".":r("decimal")};
return t.replace(nt,o=>/^\d/.test(o)?o.replace(/[.,]/g,a=>s[a]??a):o)}function d(t){let{language:e}=i;if(!e)return t;let n=E(e,t);return/\d[.,]\d/.test(n)?O(n,e.locale):n}var U=["aria-label","placeholder","title","alt"],it="[translate=no], blockquote, code, pre, script, style, textarea, .cm-editor",N=new WeakMap;function F(t,e,n,r,s=d){let o=N.get(t)?.[e],a=o?.[1]===n?
o[0]:n,l=s(a);l!==n&&(N.set(t,{...N.get(t),[e]:[a,l]}),r(l))}var at=t=>i.language?O(t,i.language.locale):t;function ct(t,e){t.data=e;let n=t.parentElement;n?.matches("text[data-width]")&&(e.length>7?n.
setAttribute("textLength",n.dataset.width??""):n.removeAttribute("textLength"))}function R(t){if(t instanceof Text){let e=t.parentElement;if(e?.closest(it))return;let n=e?.closest(".to-text, math :not\
(mtext):not(:has(*))")?at:d;F(t,"",t.data,r=>ct(t,r),n)}else if(t instanceof Element){B(t);for(let e of t.childNodes)R(e)}}function B(t){for(let e of U){let n=t.getAttribute(e);n&&F(t,e,n,r=>t.setAttribute(
e,r))}}var A=new MutationObserver(t=>{for(let{type:e,target:n,addedNodes:r}of t)if(e==="attributes")B(n);else for(let s of e==="childList"?r:[n])H(s);A.takeRecords()}),T="html";function H(t){if((t instanceof
Element?t:t.parentElement)?.closest(T))R(t);else for(let n of t.querySelectorAll?.(T)??[])R(n)}function G(t){let{region:e}=new Intl.Locale(navigator.language);return navigator.languages.find(n=>n.startsWith(
`${t}-`))??(e?`${t}-${e}`:t)}function V(t,e="html"){[i.language,T]=[t,e],A.disconnect();for(let r of i.followers)r();H(document.documentElement);let n={subtree:!0,childList:!0,characterData:!0,attributeFilter:U};
t&&A.observe(document.documentElement,n)}var K={"\xD7":"multiplied by","\xF7":"divided by","\u2212":"minus","+":"plus","=":"equals","\u2248":"is about","\u2260":"is not equal to","<":"is less than",">":"is greater than","\u2264":"is at most",
"\u2265":"is at least","\xB1":"plus or minus","\u2229":"intersection","\u222A":"union","\u2032":"prime","|":"given that","\u2223":"given that","\xB2":"squared","\xB3":"cubed","\u221A":"the square root\
 of",\u03C0:"pi",\u03C3:"sigma","\u2192":"leads to","\u2713":"","\u2717":""},z={"1/2":"one half","1/3":"one third","2/3":"two thirds","1/4":"one quarter","3/4":"three quarters"},J=(t,e)=>d(g("{top} ov\
er {bottom}",{top:t,bottom:e})),lt={"=":"the probability that {left} equals {right}","<":"the probability that {left} is less than {right}",">":"the probability that {left} is greater than {right}","\u2264":"\
the probability that {left} is at most {right}","\u2265":"the probability that {left} is at least {right}"};function dt(t){let[,e,n="",r]=t.match(/^([^=<>≤≥]+?) ?([=<>≤≥]) ?([^=<>≤≥]+)$/)??
[],s=lt[n];return d(s?g(s,{left:e,right:r}):g("the probability of {event}",{event:t}))}function Q(t){return t.replace(/\bP\(([^()]+)\)/g,(e,n)=>dt(n.trim())).replace(/\b(\d+|n)!(?= ?[=×÷)]|, and)/g,
(e,n)=>d(g("{number} factorial",{number:n}))).replace(/(\d+|\))\/(\d+|\p{L}\b|(?=[√(]))/gu,(e,n,r)=>z[e]?d(z[e]):J(n,r)).replace(/[^\w\s]/gu,e=>e in K?` ${d(K[e]??"")} `:e).replace(/\s+/g," ").replace(
/, ?(?=[.,])/g,"").trim()}function $(t){let e=[...t.children].map($),[n="",r=""]=e;return t.localName==="mfrac"?/^\d+$/.test(n+r)?`${n}/${r}`:J(n,r):t.localName==="msqrt"?`\u221A ${e.join(" ")},`:t.localName===
"msup"&&r==="\u2032"?n+r:t.localName==="msup"&&n.endsWith(")")?d(g("{base}, all to the power {power},",{base:n,power:r})):t.localName==="msup"?r==="2"?`${n}\xB2`:d(g("{base} to the power {power},",{base:n,
power:r})):e.length?e.join(" ").replace(/\bP \( /,"P("):t.textContent==="!"?d("factorial"):t.textContent??""}var X=".to-text, .to-asked, .to-choice, .to-fill-question, .to-fill-prompt, .to-posed",Y="[role=status], [role=alert], .to-conclusion, .to-fill-hint, .to-meaning",C="h1, h2, p, li, label, figcaption",
ut="template, svg, select, textarea, [aria-hidden=true], .to-fill-progress, .to-meaning button";function P(){let[t,e]=[document.documentElement.lang,i.language?.locale??navigator.language],n=speechSynthesis.
getVoices().filter(r=>r.localService&&r.lang.split(/[-_]/)[0]===t);return n.find(r=>r.lang.replace("_","-")===e)??n[0]}function j(t){if(!(t instanceof Element))return t instanceof Text?t.data:"";if(t.
matches(ut)||!t.getClientRects().length)return"";if(t.localName==="math")return` ${$(t)} `;let e=[...t.childNodes].map(j).join("");return t.matches(C)?`${e}
`:e}function k(t){let e=P();speechSynthesis.cancel();for(let n of t.join(`
`).split(`
`).map(Q))n&&e&&speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(n),{voice:e,lang:e.lang}))}var h=t=>[...document.querySelectorAll(`:is(main, dialog):is(${t}), main :is(${t})`)].map(j).
filter(e=>e.trim());function ft(t){let[e,n]=[h(X),h(Y)],r,s=()=>{let[l,c]=[[...e,...n],[h(X),h(Y)]];[e=[],n=[]]=c;let p=new Set(l.flatMap(f=>f.split(`
`))),w=(e[0]===l[0]?[...n,...e]:e).flatMap(f=>f.split(`
`)),v=[...new Set(w)].filter(f=>!p.has(f));v.length&&k(v)},o=new MutationObserver(()=>{clearTimeout(r),r=setTimeout(s,200)});o.observe(document.body,{subtree:!0,childList:!0,characterData:!0,attributeFilter:[
"hidden"]});let a=({target:l})=>{let c=l.closest(`button, a, input[type=text], textarea, ${C}`);c?.matches(C)&&k([j(c)])};addEventListener("click",a,{signal:t}),t.addEventListener("abort",()=>{clearTimeout(
r),o.disconnect(),speechSynthesis.cancel()}),k(e.length?e:h("h1, h2, p"))}function Z(t){if(!("speechSynthesis"in window))return;let e=Object.assign(document.createElement("button"),{textContent:"Read \
aloud",ariaPressed:"false"}),n,r=o=>{n?.abort(),n=o?new AbortController:void 0,e.ariaPressed=String(o),n&&ft(n.signal)},s=()=>{P()||r(!1),P()?e.isConnected||t.after(e):e.remove()};e.onclick=()=>r(!n),
speechSynthesis.addEventListener("voiceschanged",s),addEventListener("pagehide",()=>r(!1)),i.followers.add(s),s()}var q="en",tt=`tableodds language${location.pathname.match(/\/teach\/\w*$/)?.[0]??""}`,u=document.querySelector(".to-language"),b=JSON.parse(u.dataset.told??""),gt=[...u.options].map(({value:t})=>t),pt=[
...document.querySelectorAll("[data-words]")].map(t=>({it:t,english:t.innerHTML})),y=q;function _(t){try{return t&&localStorage.setItem(tt,t),localStorage.getItem(tt)}catch{return null}}async function mt(t){
let e=await fetch(t);if(!e.ok)throw new Error(t);return e.json()}function ht(t){let e=n=>n.firstElementChild?.textContent??"";t.append(...[...t.children].sort((n,r)=>e(n).localeCompare(e(r),y)))}async function I(t){
u.value=t;let e=t===q?[]:b.parts.map(o=>o.replace("LANGUAGE",t)),n=await Promise.all(e.map(mt)).catch(()=>null);if(u.value!==t)return;if(!n)return I(y);let r=o=>Object.assign({},...n.map(a=>a[o])),s=r(
"texts");if(n.length||i.language)for(let{it:o,english:a}of pt)o.innerHTML=s[o.dataset.words??""]??a;y=t,b.ours==="html"&&(document.documentElement.lang=t),V(n[0]&&{...n[0],locale:G(t),words:r("words")},
b.ours),document.querySelectorAll(".to-glossary").forEach(ht)}function et(t){let e=new URLSearchParams(location.search).get("lang"),n=[_(),t,...navigator.languages.map(s=>s.split("-")[0])],r=[e,...n].
find(s=>s&&gt.includes(s))??q;r===e&&_(r),(r!==u.value||r!==y)&&I(r)}u.addEventListener("change",()=>{let t=new URL(location.href);t.searchParams.delete("lang"),history.replaceState(null,"",t),_(u.value),
I(u.value)});addEventListener("tableodds-language",t=>et(t.detail));x(b.said);et();b.ours==="html"&&Z(u);
